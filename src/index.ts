"use client";
export { Challenge, type ChallengeProps } from "./controls/Challenge.tsx";
export { Scrub, type ScrubProps } from "./controls/Scrub.tsx";
export { Slider, type SliderProps } from "./controls/Slider.tsx";
export {
  Arrow,
  Label,
  Polygon,
  type ArrowProps,
  type LabelProps,
  type PolygonProps,
} from "./drawing/annotations.tsx";
export { Marks } from "./drawing/Marks.tsx";
export { Tex, type TexProps } from "./drawing/Tex.tsx";
export { Explanation, type ExplanationProps } from "./figure/explanation/Explanation.tsx";
export { Figure, type FigureProps } from "./figure/Figure.tsx";
export { Messages, type MessagesProps } from "./locales/Messages.tsx";
export type { MessageSet } from "./locales/sections.ts";
export { useContact, useIntersections, useRaycast, useShape } from "./scene/hooks.ts";
export { IntersectionProvider } from "./scene/IntersectionProvider.tsx";
export { AABB, type AABBProps } from "./shapes/AABB.tsx";
export { Capsule, type CapsuleProps } from "./shapes/Capsule.tsx";
export { OBB, type OBBProps } from "./shapes/OBB.tsx";
export { Plane, type PlaneProps } from "./shapes/Plane.tsx";
export { Point, type PointProps } from "./shapes/Point.tsx";
export { Ray, type RayProps } from "./shapes/Ray.tsx";
export { Segment, type SegmentProps } from "./shapes/Segment.tsx";
export { Sphere, type SphereProps } from "./shapes/Sphere.tsx";
export { Triangle, type TriangleProps } from "./shapes/Triangle.tsx";
