import { MathUtils, OrthographicCamera, PerspectiveCamera, Spherical, Vector3 } from "three";
import { Cell } from "../../state/cell.ts";
import { HALF_VIEW, NARROWEST_ASPECT } from "./framing.ts";
import { blend, type Pose } from "./pose.ts";

const SWING_MS = 700;

/** Turns in radians, a factor on the distance, and a slide in heights of the view. */
type Steering = Partial<Record<"turn" | "tilt" | "zoom" | "right" | "up", number>>;

// `manual` keeps react-three-fiber from fitting the projection to the canvas in its own way.
const MANUAL = { manual: true };

/** A figure's camera: one pose, seen through either of two projections that frame it alike. */
export class Viewpoint {
  readonly #perspective = Object.assign(new PerspectiveCamera(), MANUAL);
  readonly #parallel = Object.assign(new OrthographicCamera(), MANUAL);
  readonly camera = new Cell<PerspectiveCamera | OrthographicCamera>(this.#perspective);
  readonly target = new Vector3();
  /** Rises with every move. */
  readonly moves = new Cell(0);
  /** Whether the reader has moved it since it was last framed. */
  steered = false;
  /** Whether it may only slide and zoom, as in a flat figure. */
  locked = false;
  #swing: { from: Pose; to: Pose; start: number } | null = null;
  #aspect = 1;

  constructor() {
    this.#perspective.position.set(0, 0, 10);
  }

  get pose(): Pose {
    const { position, zoom } = this.camera.get();
    // A parallel camera zooms in place; the pose is that of a perspective one that shows as much.
    return {
      position: this.target
        .clone()
        .lerp(position, 1 / zoom)
        .toArray(),
      target: this.target.toArray(),
    };
  }

  release(): void {
    this.steered = false;
  }

  readonly taken = (): void => {
    this.steered = true;
    this.#swing = null;
  };

  setAspect(aspect: number): void {
    this.#aspect = aspect;
    this.moved();
  }

  setParallel(parallel: boolean): void {
    const { pose } = this;
    this.camera.set(parallel ? this.#parallel : this.#perspective);
    this.#moveTo(pose);
  }

  jumpTo(pose: Pose): void {
    this.#swing = null;
    this.#moveTo(pose);
  }

  swingTo(to: Pose): void {
    this.#swing = { from: this.pose, to, start: performance.now() };
    this.moved();
  }

  /** Changes where the swing under way ends, or else jumps there. */
  redirect(to: Pose): void {
    if (this.#swing) this.#swing.to = to;
    else this.#moveTo(to);
  }

  /** To be called in every frame. */
  readonly advance = (): void => {
    if (!this.#swing) return;
    const { from, to, start } = this.#swing;
    const share = MathUtils.smootherstep(performance.now(), start, start + SWING_MS);
    if (share === 1) this.jumpTo(to);
    else this.#moveTo(blend(from, to, share));
  };

  #moveTo({ position, target }: Pose): void {
    const camera = this.camera.get();
    const offset = new Vector3(...position).sub(this.target.set(...target));
    // Straight down there is no "up" to go by, so stop a hair short, with z towards the reader.
    const angles = new Spherical().setFromVector3(offset).makeSafe();
    camera.position.setFromSpherical(angles).add(this.target);
    camera.zoom = 1;
    camera.lookAt(this.target);
    this.moved();
  }

  steer({ turn = 0, tilt = 0, zoom = 1, right = 0, up = 0 }: Steering): void {
    const offset = new Vector3(...this.pose.position).sub(this.target);
    const { radius, phi, theta } = new Spherical().setFromVector3(offset);
    const slide = new Vector3(right, up, 0).applyQuaternion(this.camera.get().quaternion);
    const target = this.target.clone().addScaledVector(slide, 2 * HALF_VIEW * radius);
    offset.setFromSphericalCoords(
      radius * zoom,
      MathUtils.clamp(phi - tilt, 1e-6, Math.PI - 1e-6),
      theta + turn,
    );
    this.steered = true;
    this.jumpTo({ position: offset.add(target).toArray(), target: target.toArray() });
  }

  /** To be called after anything else has moved the camera. */
  readonly moved = (): void => {
    const camera = this.camera.get();
    const range = camera.position.distanceTo(this.target);
    const half = HALF_VIEW * Math.max(1, NARROWEST_ASPECT / this.#aspect);
    if (camera instanceof PerspectiveCamera) {
      const fov = MathUtils.radToDeg(2 * Math.atan(half));
      Object.assign(camera, { fov, aspect: this.#aspect, near: range / 50, far: range * 50 });
    } else {
      const [top, right] = [half * range, half * range * this.#aspect];
      Object.assign(camera, { top, right, bottom: -top, left: -right, near: -2 * range, far: 4 * range });
    }
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.moves.set(this.moves.get() + 1);
  };
}
