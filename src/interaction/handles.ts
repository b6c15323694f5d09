import { Quaternion, Vector3 } from "three";
import { arrowLength, discOf, normalFoot } from "../drawing/extent.ts";
import { axesOf } from "../geometry/box.ts";
import type { AABB, Kind, OBB, Plane, Ray, Shape, ShapeOf } from "../geometry/shapes.ts";
import { along, cross, dot, mean, midpoint, negate, sub, unit, type Vec3 } from "../geometry/vector.ts";
import type { Fields } from "../scene/member.ts";
import type { Handle } from "./Handle.ts";
import { pointHandles, poseHandles } from "./posedHandles.ts";
import { roundAll, shifted, tidySum } from "./spelling.ts";
import type { Workspace } from "./Workspace.ts";

type Points = Readonly<Record<string, Vec3>>;

const AXIS_NAMES = ["x", "y", "z"] as const;

const turned = (v: Vec3, by: Quaternion): Vec3 =>
  roundAll(new Vector3(...v).applyQuaternion(by).toArray(), 3);

function mover(points: Points, name = "move", verb: Handle["verb"] = "move"): Handle {
  const entries = Object.entries(points);
  const shift = (by: Vec3): Fields =>
    Object.fromEntries(entries.map(([field, p]) => [field, shifted(p, by)]));
  return { motion: "free", name, verb, part: name, at: mean(Object.values(points)), shift };
}

const END_VERBS: Readonly<Record<string, Handle["verb"]>> = { start: "moveStart", end: "moveEnd" };

/** One handle for all the points together, and one for each. */
const movers = (points: Points): Handle[] => [
  mover(points),
  ...Object.entries(points).map(([name, p]) => mover({ [name]: p }, name, END_VERBS[name] ?? "moveCorner")),
];

function radiusHandle(center: Vec3, axis: Vec3, radius: number): Handle {
  const slide = (by: number): Fields => ({ radius: Math.max(0, tidySum(radius, by)) });
  return { motion: "slide", name: "radius", verb: "resize", at: along(center, axis, radius), axis, slide };
}

function sizeHandles(box: AABB | OBB, { back, flat }: Workspace): Handle[] {
  const handles = axesOf(box).map((direction, i): Handle & { axis: Vec3 } => {
    const axis = !flat && dot(direction, back) < 0 ? negate(direction) : direction;
    const name = AXIS_NAMES[i]!;
    return {
      motion: "slide",
      name: `size-${name}`,
      verb: "resizeSide",
      part: name,
      at: along(box.center, axis, box.halfSize[i]!),
      axis,
      slide: (by) => ({
        halfSize: box.halfSize.map((half, j) => (j === i ? Math.max(0, tidySum(half, by)) : half)),
      }),
    };
  });
  if (!flat) return handles;
  // A flat figure has no use for the side that points most nearly out of its plane.
  const outward = handles.map(({ axis }) => Math.abs(dot(axis, flat)));
  return handles.toSpliced(outward.indexOf(Math.max(...outward)), 1);
}

function boxTurner({ center, axes, halfSize, quaternion }: OBB): Handle {
  const corner = axes.reduce((p, axis, i) => along(p, axis, halfSize[i]! * (i === 2 ? -1 : 1)), center);
  const turn = (by: Quaternion): Fields => ({
    quaternion: new Quaternion(...quaternion).premultiply(by).toArray(),
  });
  return { motion: "turn", name: "turn", verb: "turn", at: corner, pivot: center, turn };
}

function rayHandles({ origin, direction }: Ray, world: Ray, space: Workspace): Handle[] {
  const at = space.localPoint(along(world.origin, world.direction, arrowLength(space.region)));
  const turn = (by: Quaternion): Fields => ({ direction: turned(direction, by) });
  return [
    mover({ origin }),
    { motion: "turn", name: "aim", verb: "aim", at, pivot: origin, arrow: true, turn },
  ];
}

function planeHandles({ normal, distance }: Plane, world: Plane, space: Workspace): Handle[] {
  const foot = normalFoot(world, space.region, space.flat);
  const pivot = space.localPoint(foot);
  const tip = space.localPoint(along(foot, world.normal, arrowLength(space.region)));
  const middle = space.localPoint(discOf(world, space.region).center);
  const slide = (by: number): Fields => ({ distance: tidySum(distance, by) });
  // It tilts about the middle of what is drawn, not about the far-off origin.
  const turn = (by: Quaternion): Fields => {
    const tilted = turned(normal, by);
    const grain = space.step / 100;
    const change = dot(unit(tilted) ?? normal, middle) - distance;
    return { normal: tilted, ...slide(Math.round(change / grain) * grain) };
  };
  return [
    { motion: "slide", name: "move", verb: "move", at: pivot, axis: normal, slide },
    { motion: "turn", name: "turn", verb: "turn", at: tip, pivot, arrow: true, turn },
  ];
}

const lowerRight = ({ right, up }: Workspace): Vec3 => unit(sub(right, up)) ?? right;

type HandlesOf<S> = (shape: S, world: S, space: Workspace) => Handle[];

const HANDLES: { readonly [K in Kind]: HandlesOf<ShapeOf<K>> } = {
  point: ({ position }) => [mover({ position })],
  segment: ({ start, end }) => movers({ start, end }),
  ray: rayHandles,
  plane: planeHandles,
  triangle: ({ a, b, c }) => movers({ a, b, c }),
  sphere: ({ center, radius }, _, space) => [
    mover({ center }),
    radiusHandle(center, lowerRight(space), radius),
  ],
  capsule({ start, end, radius }, _, space) {
    const sideways = unit(cross(sub(end, start), space.back)) ?? lowerRight(space);
    return [...movers({ start, end }), radiusHandle(midpoint(start, end), sideways, radius)];
  },
  aabb: (box, _, space) => [mover({ center: box.center }), ...sizeHandles(box, space)],
  obb: (box, _, space) => [mover({ center: box.center }), boxTurner(box), ...sizeHandles(box, space)],
  hull: (hull, _, space) => [...poseHandles(hull, space), ...pointHandles(hull, space)],
  triangleMesh: (mesh, _, space) => poseHandles(mesh, space),
};

/** The first handle moves the whole shape. `world` is the same shape in world space. */
export const handlesOf: HandlesOf<Shape> = (shape, world, space) =>
  (HANDLES[shape.kind] as HandlesOf<Shape>)(shape, world, space);
