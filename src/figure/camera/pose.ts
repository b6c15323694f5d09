import { MathUtils, Spherical, Vector3 } from "three";
import { sub, type Vec3 } from "../../geometry/vector.ts";

export interface Pose {
  readonly position: Vec3;
  readonly target: Vec3;
}

/** A pose on the way between two, going round the target and not through it. */
export function blend(from: Pose, to: Pose, share: number): Pose {
  const anglesOf = ({ position, target }: Pose): Spherical =>
    new Spherical().setFromVector3(new Vector3(...sub(position, target)));
  const [a, b] = [anglesOf(from), anglesOf(to)];
  const turn = MathUtils.euclideanModulo(b.theta - a.theta + Math.PI, 2 * Math.PI) - Math.PI;
  const target = new Vector3(...from.target).lerp(new Vector3(...to.target), share);
  const offset = new Vector3().setFromSphericalCoords(
    MathUtils.lerp(a.radius, b.radius, share),
    MathUtils.lerp(a.phi, b.phi, share),
    a.theta + turn * share,
  );
  return { position: offset.add(target).toArray(), target: target.toArray() };
}
