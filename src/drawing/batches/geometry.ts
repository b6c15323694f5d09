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
import { CONE_RADIUS, type FaceForm, type LineForm } from "../forms.ts";

/** What one draw call makes copies of. A capsule is just its tube: its ends are domes, which must not stretch with it. */
export type Mould = Exclude<FaceForm, { kind: "ball" | "capsule" }> | RoundPart;

interface RoundPart {
  readonly kind: "ball" | "capsule" | "dome";
  readonly coarse: boolean;
}

function buildFaces(mould: Mould): BufferGeometry {
  switch (mould.kind) {
    case "ball":
      return mould.coarse ? new SphereGeometry(1, 16, 8) : new SphereGeometry(1, 64, 32);
    case "dome": {
      const [around, down] = mould.coarse ? [16, 4] : [48, 16];
      return new SphereGeometry(1, around, down, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(Math.PI / 2);
    }
    case "capsule":
      return new CylinderGeometry(1, 1, 2, mould.coarse ? 16 : 48, 1, true).rotateX(Math.PI / 2);
    case "cone":
      return new ConeGeometry(CONE_RADIUS, 1, 16).translate(0, -0.5, 0).rotateX(Math.PI / 2);
    case "box":
      return new BoxGeometry(2, 2, 2);
    case "disc":
      return new CircleGeometry(1, 64);
    case "triangle":
      return new BufferGeometry().setFromPoints([new Vector3(), new Vector3(1, 0, 0), new Vector3(0, 1, 0)]);
    case "mesh":
      return new BufferGeometry()
        .setAttribute("position", new BufferAttribute(mould.vertices, 3))
        .setIndex(new BufferAttribute(mould.indices, 1));
  }
}

/** Each line is a strip of three quads, the outer two for its round caps. A corner is (side, how far along). */
const CORNERS = [-1, 2, 1, 2, -1, 1, 1, 1, -1, -1, 1, -1, -1, -2, 1, -2];
const STRIP = [0, 2, 1, 2, 3, 1, 2, 4, 3, 4, 5, 3, 4, 6, 5, 6, 7, 5];

function buildLines(form: LineForm): BufferGeometry {
  const numbers =
    form.kind === "lines"
      ? form.ends
      : new EdgesGeometry(new CircleGeometry(1, form.coarse ? 24 : 64)).getAttribute("position").array;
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
}

const built = new WeakMap<object, BufferGeometry>();

/** Built on first use. */
export function geometryOf(form: Mould | LineForm): BufferGeometry {
  if (!built.has(form))
    built.set(form, form.kind === "lines" || form.kind === "ring" ? buildLines(form) : buildFaces(form));
  return built.get(form)!;
}
