import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  EdgesGeometry,
  SphereGeometry,
  Vector3,
} from "three";

// Everything drawn is a copy of a unit form under a matrix, so a drag never rebuilds a buffer.

/** Builds a form's geometry on first use. All its copies in one layer take one draw call. */
export interface FaceForm {
  readonly faces: () => BufferGeometry;
}

export interface LineForm {
  readonly lines: () => BufferGeometry;
}

function once(build: () => BufferGeometry): () => BufferGeometry {
  let built: BufferGeometry | undefined;
  return () => (built ??= build());
}

export const faceForm = (build: () => BufferGeometry): FaceForm => ({ faces: once(build) });

/** Each line is a strip of three quads, the outer two for its round caps. A corner is (side, how far along). */
const CORNERS = [-1, 2, 1, 2, -1, 1, 1, 1, -1, -1, 1, -1, -1, -2, 1, -2];
const STRIP = [0, 2, 1, 2, 3, 1, 2, 4, 3, 4, 5, 3, 4, 6, 5, 6, 7, 5];

/** `ends` gives six numbers a line: where it starts, and where it stops. */
export const lineForm = (ends: () => ArrayLike<number>): LineForm => ({
  lines: once(() => {
    const numbers = ends();
    const count = numbers.length / 6;
    const perCorner = (size: number, read: (line: number, corner: number, i: number) => number) =>
      new BufferAttribute(
        new Float32Array(8 * count * size).map((_, n) => {
          const vertex = Math.floor(n / size);
          return read(vertex >> 3, vertex & 7, n % size);
        }),
        size,
      );
    const start = perCorner(3, (line, _, i) => numbers[6 * line + i]!);
    const stop = perCorner(3, (line, _, i) => numbers[6 * line + 3 + i]!);
    const corner = perCorner(2, (_, which, i) => CORNERS[2 * which + i]!);
    return new BufferGeometry()
      .setAttribute("position", start)
      .setAttribute("stop", stop)
      .setAttribute("corner", corner)
      .setIndex(Array.from({ length: count }, (_, line) => STRIP.map((i) => 8 * line + i)).flat());
  }),
});

const outline = (build: () => BufferGeometry): LineForm =>
  lineForm(() => new EdgesGeometry(build()).getAttribute("position").array);

const ball = (around: number, down: number): FaceForm => faceForm(() => new SphereGeometry(1, around, down));

const dome = (around: number, down: number): FaceForm =>
  faceForm(() => new SphereGeometry(1, around, down, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(Math.PI / 2));

const tube = (around: number): FaceForm =>
  faceForm(() => new CylinderGeometry(1, 1, 2, around, 1, true).rotateX(Math.PI / 2));

export const FINE = { ball: ball(64, 32), dome: dome(48, 16), tube: tube(48) };
/** For what is small on screen: dots, and the members of a crowd. */
export const COARSE = { ball: ball(16, 8), dome: dome(16, 4), tube: tube(16) };

/** Its tip is at the origin, pointing along z. */
export const CONE = faceForm(() => new ConeGeometry(0.38, 1, 16).translate(0, -0.5, 0).rotateX(Math.PI / 2));
export const BOX = faceForm(() => new BoxGeometry(2, 2, 2));
export const DISC = faceForm(() => new CircleGeometry(1, 64));
export const TRIANGLE = faceForm(() =>
  new BufferGeometry().setFromPoints([new Vector3(), new Vector3(1, 0, 0), new Vector3(0, 1, 0)]),
);

export const SEGMENT = lineForm(() => [0, 0, 0, 1, 0, 0]);
export const BOX_OUTLINE = outline(BOX.faces);
export const RING = outline(DISC.faces);
export const COARSE_RING = outline(() => new CircleGeometry(1, 24));
