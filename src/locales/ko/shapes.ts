import type { Translation } from "../../messages/section.ts";
import type { SHAPES } from "../../shapes/names.ts";

export const shapes: Translation<typeof SHAPES> = {
  point: "점",
  segment: "선분",
  ray: "반직선",
  plane: "평면",
  triangle: "삼각형",
  sphere: "구",
  capsule: "캡슐",
  aabb: "AABB",
  obb: "OBB",
  hull: "볼록 껍질",
  triangleMesh: "삼각형 메시",
};
