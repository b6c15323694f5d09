import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A point beside a box. One coordinate is clamped, onto a face.":
    "상자 옆의 점. 좌표 하나가 제한되어 면에 닿습니다.",
  "A point off an edge of a box. Two coordinates are clamped.":
    "상자의 모서리 밖에 있는 점. 좌표 둘이 제한됩니다.",
  "A point off a corner of a box. All three coordinates are clamped.":
    "상자의 꼭짓점 밖에 있는 점. 세 좌표가 모두 제한됩니다.",
  "A point inside a box is its own closest point.": "상자 안의 점은 자기 자신이 가장 가까운 점입니다.",
  "A point above the face of a turned box.": "회전한 상자의 면 위쪽에 있는 점.",
  "A point, and its foot on a plane.": "점과, 평면에 내린 수선의 발.",
  "A point whose shadow falls between the ends of a segment.": "그림자가 선분의 두 끝 사이에 떨어지는 점.",
  segment: "선분",
  "A point whose shadow falls past the end of a segment.": "그림자가 선분의 끝 너머에 떨어지는 점.",
  "A point above the face of a triangle.": "삼각형의 면 위쪽에 있는 점.",
  "A point beyond one edge of a triangle.": "삼각형의 한 변 너머에 있는 점.",
  "A point beyond a corner of a triangle.": "삼각형의 꼭짓점 너머에 있는 점.",
  "A point beside a long, low triangle.": "길고 낮은 삼각형 옆의 점.",
  "A shortcut tries only the two edges at the nearest corner. Drag the point to where that fails.":
    "어떤 편법은 가장 가까운 꼭짓점의 두 변만 살핍니다. 그것이 틀리는 곳으로 점을 끄세요.",
  "The nearest corner need not belong to the nearest edge, so all three edges must be tried.":
    "가장 가까운 꼭짓점이 가장 가까운 변에 속한다는 법은 없으므로 세 변을 모두 살펴야 합니다.",
  "The closest point is q = {0}, at a distance of {1}.": "가장 가까운 점은 q = {0}이고, 거리는 {1}입니다.",
  Face: "면",
  Edge: "모서리",
  Corner: "꼭짓점",
  "Between the ends": "두 끝 사이",
  End: "끝점",
  Foot: "수선의 발",
  "The point is its own closest point.": "이 점은 자기 자신이 가장 가까운 점입니다.",
  "First bring the closest point onto an edge.": "먼저 가장 가까운 점이 변 위에 오게 하세요.",
  "The nearest corner is still an end of the closest edge.":
    "가장 가까운 꼭짓점이 아직 가장 가까운 변의 끝입니다.",
};
