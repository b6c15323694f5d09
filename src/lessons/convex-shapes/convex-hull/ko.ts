import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A tetrahedron among eight points, and the point that is furthest outside it.":
    "여덟 점 가운데의 사면체와, 그 밖으로 가장 먼 점.",
  "The faces that a point can see, and the ring of edges around them.":
    "한 점에서 보이는 면들과 그 둘레의 모서리 고리.",
  "New faces join a point to each edge of its horizon.": "새 면이 점과 지평선의 각 모서리를 잇습니다.",
  "The finished hull of eight points, one of which is inside.":
    "여덟 점의 완성된 껍질. 점 하나는 안에 있습니다.",
  "A cube's corners, with four more points on its faces and an edge.":
    "정육면체의 꼭짓점과, 면과 모서리 위의 점 넷.",
  "Eight points to drag, and their hull.": "끌 수 있는 여덟 점과 그 껍질.",
  "Drag the points until their hull has as many faces as eight points can give.":
    "껍질의 면이 여덟 점으로 가능한 만큼 많아질 때까지 점을 끄세요.",
  "With V corners and only triangles, a hull has 2V − 4 faces. So its size grows in step with its corners, and no faster.":
    "꼭짓점이 V개이고 면이 모두 삼각형이면 면은 2V − 4개입니다. 크기는 꼭짓점 수에 비례할 뿐입니다.",
  "The point sees 1 face, which goes.": "이 점에서 면 1개가 보이고, 그 면은 없어집니다.",
  "The point sees {0} faces, which go.": "이 점에서 면 {0}개가 보이고, 그 면들은 없어집니다.",
  furthest: "가장 먼 점",
  "It is {0} above the plane of the orange face. No point is higher above any face.":
    "주황색 면의 평면보다 {0}만큼 위에 있습니다. 어느 면에서도 이보다 높은 점은 없습니다.",
  "{0} The {1} pink edges around what it sees are the horizon.":
    "{0} 그 둘레의 분홍 모서리 {1}개가 지평선입니다.",
  "Each edge of the horizon is joined to the point: {0} new faces, and {1} in all.":
    "지평선의 각 모서리를 점에 잇습니다. 새 면은 {0}개, 모두 {1}개입니다.",
  "{0} of the {1} points are corners.": "점 {1}개 가운데 {0}개가 꼭짓점입니다.",
  "It has {0} faces.": "면은 {0}개입니다.",
  "Its {0} triangles merge into {1} faces.": "삼각형 {0}개가 합쳐져 면 {1}개가 됩니다.",
  "No point is outside. {0} {1}": "밖에 남은 점이 없습니다. {0} {1}",
  "It has {0} faces on {1} corners. There can be more.":
    "꼭짓점 {1}개에 면이 {0}개입니다. 더 많을 수 있습니다.",
  "Furthest point": "가장 먼 점",
  Horizon: "지평선",
  "New faces": "새 면",
  Flat: "납작함",
  "The points lie in one plane, so no tetrahedron can start the hull.":
    "점들이 한 평면에 있어 껍질을 시작할 사면체가 없습니다.",
  Start: "시작",
  "Four points that are far apart make the first hull.": "서로 멀리 떨어진 네 점이 첫 껍질을 이룹니다.",
  Done: "완성",
};
