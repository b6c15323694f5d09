import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A pentagon and a triangle are apart, and the normal of one edge shows the gap.":
    "오각형과 삼각형이 떨어져 있고, 한 변의 법선에 틈이 보입니다.",
  "A triangle's corner is inside a pentagon, and their shadows overlap on every normal.":
    "삼각형의 꼭짓점이 오각형 안에 있고, 모든 법선에서 그림자가 겹칩니다.",
  "A pentagon's corner points at a triangle's edge. Only that edge's normal shows the gap.":
    "오각형의 꼭짓점이 삼각형의 변을 향합니다. 그 변의 법선에만 틈이 보입니다.",
  "A triangle sits in the notch of a concave polygon without touching it, yet no axis shows a gap.":
    "삼각형이 오목 다각형의 홈에 닿지 않고 들어 있는데, 어느 축에도 틈이 보이지 않습니다.",
  "A pentagon and a triangle, whose corners can be dragged.": "꼭짓점을 끌 수 있는 오각형과 삼각형.",
  "Drag the corners until the test reports a hit between two polygons that do not touch.":
    "닿지 않은 두 다각형을 판정이 충돌이라고 답할 때까지 꼭짓점을 끄세요.",
  "A shadow cannot show a dent. The test answers for the convex hulls, whatever it is given.":
    "그림자에는 오목한 곳이 드러나지 않습니다. 이 판정은 무엇을 받든 볼록 껍질에 대해 답합니다.",
  "No axis shows a gap, so the test says that they meet. That is false: a shadow cannot show a dent.":
    "어느 축에도 틈이 없어 판정은 만난다고 답합니다. 틀렸습니다. 그림자에는 오목한 곳이 드러나지 않습니다.",
  "On the normal of one edge, the shadows have a gap.": "한 변의 법선에서 그림자 사이에 틈이 있습니다.",
  Overlapping: "겹침",
  "No edge's normal shows a gap.": "어느 변의 법선에도 틈이 없습니다.",
  "False hit": "거짓 충돌",
  "No edge's normal shows a gap, yet the polygons do not touch.":
    "어느 변의 법선에도 틈이 없지만 두 다각형은 닿지 않습니다.",
  "An outline crosses itself, so it is no polygon.": "윤곽이 자기 자신과 엇갈리므로 다각형이 아닙니다.",
  "An axis still shows a gap.": "아직 틈이 보이는 축이 있습니다.",
  "They really do meet, so the test is right.": "정말로 만나므로 판정이 맞습니다.",
  "Give each polygon some area.": "두 다각형 모두 넓이가 있어야 합니다.",
};
