import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ball falls at a slant, and touches a plane half way.": "공이 비스듬히 떨어져 중간에서 평면에 닿습니다.",
  "A ball clips a rock that its centre would pass.": "중심은 비켜 갈 바위를 공이 스칩니다.",
  rock: "바위",
  "A ball lands on the face of a triangle.": "공이 삼각형의 면에 내려앉습니다.",
  "A ball meets a triangle edge-on.": "공이 옆에서 삼각형의 변과 만납니다.",
  "A ball clips a corner of a triangle.": "공이 삼각형의 꼭짓점을 스칩니다.",
  "A ball heads for a rock, but stops short.": "공이 바위로 향하지만 못 미쳐 멈춥니다.",
  "A ball that lands on a triangle's face, to be aimed at an edge alone.":
    "삼각형의 면에 내려앉지만 변에만 맞도록 겨눠야 하는 공.",
  "A shortcut sweeps the face and the corners, but not the edges. Find a hit that it misses altogether.":
    "어떤 편법은 면과 꼭짓점만 스윕하고 변은 빼먹습니다. 그것이 완전히 놓치는 충돌을 찾으세요.",
  "Without its edges the grown triangle has three open slots, and a ball sinks into them.":
    "변이 없으면 키운 삼각형에 틈 셋이 벌어지고, 공이 그리로 빠집니다.",
  "t = {0}, after the end": "t = {0}, 끝난 뒤",
  "On the face: {0}": "면: {0}",
  "On an edge: {0}": "변: {0}",
  "On a corner: {0}": "꼭짓점: {0}",
  "Gap to the plane: {0}": "평면까지의 틈: {0}",
  "The whole move closes: {0}": "이동 전체가 좁히는 거리: {0}",
  "Meets it: {0}": "만나는 때: {0}",
  "Between the centres: {0}": "중심 사이: {0}",
  "Grown radius: R = {0}": "키운 반지름: R = {0}",
  "The triangle has changed: Reset brings it back.": "삼각형이 바뀌었습니다. 초기화하면 돌아옵니다.",
  "The ball misses the triangle.": "공이 삼각형을 빗나갑니다.",
  "Start clear of the triangle.": "삼각형에서 떨어진 곳에서 시작하세요.",
  "The test of the face finds this one.": "이것은 면 판정이 찾아냅니다.",
  "The test of a corner finds this one.": "이것은 꼭짓점 판정이 찾아냅니다.",
};
