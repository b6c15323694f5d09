"use client";
import { drawSkin } from "../drawing/drawSkin.ts";
import { posedDrawing } from "../drawing/posedDrawing.ts";
import { including } from "../geometry/posed/included.ts";
import { lists } from "../geometry/posed/lists.ts";
import { queries } from "../geometry/posed/queries.ts";
import { rays } from "../geometry/posed/rays.ts";
import { posedHandles } from "../interaction/handles.ts";
import { pointHandles, poseHandles } from "../interaction/posedHandles.ts";
import { posedReading } from "./readFields.ts";
import { readLists } from "./readLists.ts";
import { useShapeNode } from "./useShapeNode.tsx";

function includingPosedCode(hook: typeof useShapeNode): typeof useShapeNode {
  posedReading.readLists = readLists;
  posedDrawing.drawSkin = drawSkin;
  posedHandles.poseHandles = poseHandles;
  posedHandles.pointHandles = pointHandles;
  return including({ lists, queries, rays }, hook);
}

/** `useShapeNode` for a component that may be a hull or a mesh. It brings in all the code that only they need. */
export const usePosedNode = /* @__PURE__ */ includingPosedCode(useShapeNode);
