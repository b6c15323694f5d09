import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A point in a triangle. The normals of all three sub-triangles point up.":
    "삼각형 안의 점. 세 작은 삼각형의 법선이 모두 위를 향합니다.",
  "A point beyond edge bc. The sub-triangle on that edge has its normal down.":
    "변 bc 너머의 점. 그 변의 작은 삼각형은 법선이 아래를 향합니다.",
  "A point on edge bc. The sub-triangle on that edge has no area.":
    "변 bc 위의 점. 그 변의 작은 삼각형은 넓이가 없습니다.",
  "A point in line with edge ab, but past its end.": "변 ab의 연장선 위, 끝을 지난 곳에 있는 점.",
  "A point above a triangle. Its foot is inside, but it is not.":
    "삼각형 위쪽의 점. 수선의 발은 안에 있지만 점은 아닙니다.",
  "A point in a triangle, to be moved until two normals flip.":
    "법선 둘이 뒤집힐 때까지 옮겨야 하는, 삼각형 안의 점.",
  "Keep p in the plane, and make two of the three normals point down.":
    "p를 평면 안에 두고, 세 법선 가운데 둘이 아래를 향하게 하세요.",
  "Beyond a corner, p is outside two edges. It can never be outside all three.":
    "꼭짓점 너머에서 p는 두 변의 바깥에 있습니다. 세 변 모두의 바깥일 수는 없습니다.",
  "No normal has flipped yet.": "아직 뒤집힌 법선이 없습니다.",
  "One has flipped. Cross the line of a second edge.": "하나가 뒤집혔습니다. 둘째 변의 직선을 건너세요.",
};
