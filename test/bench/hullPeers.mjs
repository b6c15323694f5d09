// Each library's own form of a hull, its signed distance of two, and its time of first touch (`null` for none).
import RAPIER from "@dimforge/rapier3d-compat";
import * as crashcat from "crashcat";

/** Further than any two hulls are apart, so that the peers measure every gap, as `contact` does. */
const REACH = 10;

const xyz = ([x, y, z]) => ({ x, y, z });

async function rapier() {
  await RAPIER.init();
  const world = new RAPIER.World(xyz([0, 0, 0]));
  const still = xyz([0, 0, 0]);
  return {
    // A collider keeps its built shape. The methods of Rapier's `Shape` build it again on each call.
    hull: ({ points, position, quaternion }) =>
      world.createCollider(
        RAPIER.ColliderDesc.convexHull(Float32Array.from(points.flat()))
          .setTranslation(...position)
          .setRotation({ ...xyz(quaternion), w: quaternion[3] }),
      ),
    move: xyz,
    contact: (a, b) => a.contactCollider(b, REACH).distance,
    sweep: (a, b, move) => a.castCollider(move, b, still, 0, 1, true)?.time_of_impact ?? null,
  };
}

function crash() {
  crashcat.registerAllShapes();
  const collideSettings = { ...crashcat.createDefaultCollideShapeSettings(), maxSeparationDistance: REACH };
  const castSettings = crashcat.createDefaultCastShapeSettings();
  let answer;
  const collector = (read) => ({
    bodyIdB: 0,
    earlyOutFraction: Infinity,
    addHit: (hit) => void (answer = read(hit)),
    addMiss() {},
    shouldEarlyOut: () => false,
  });
  const depths = collector((hit) => -hit.penetration);
  const times = { ...collector((hit) => hit.fraction), earlyOutFraction: 1 };
  // prettier-ignore
  return {
    hull({ points, position, quaternion }) {
      return { shape: crashcat.convexHull.create({ positions: points.flat(), convexRadius: 0, hullTolerance: 1e-6 }), p: position, q: quaternion };
    },
    move: (move) => move,
    contact({ shape, p, q }, b) {
      answer = null;
      crashcat.collideShapeVsShape(depths, collideSettings, shape, 0, 0, p[0], p[1], p[2], q[0], q[1], q[2], q[3], 1, 1, 1,
        b.shape, 0, 0, b.p[0], b.p[1], b.p[2], b.q[0], b.q[1], b.q[2], b.q[3], 1, 1, 1);
      return answer;
    },
    sweep({ shape, p, q }, b, move) {
      answer = null;
      crashcat.castShapeVsShape(times, castSettings, shape, 0, 0, p[0], p[1], p[2], q[0], q[1], q[2], q[3], 1, 1, 1, move[0], move[1], move[2],
        b.shape, 0, 0, b.p[0], b.p[1], b.p[2], b.q[0], b.q[1], b.q[2], b.q[3], 1, 1, 1);
      return answer;
    },
  };
}

/** crashcat refuses a hull of more than `mostPoints` corners. */
export const PEERS = { Rapier: await rapier(), crashcat: { ...crash(), mostPoints: 256 } };
