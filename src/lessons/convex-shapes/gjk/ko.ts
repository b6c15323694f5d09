import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "GJK walks through A − B towards the origin, which is outside it":
    "GJK가 A − B 안을 지나, 밖에 있는 원점 쪽으로 갑니다",
  "A triangle of support points closes round the origin": "지지점의 삼각형이 원점을 둘러쌉니다",
  "In space, the simplex ends on the part of A − B that is nearest the origin":
    "공간에서 심플렉스는 A − B 가운데 원점에 가장 가까운 부분에서 끝납니다",
  "A tetrahedron of support points closes round the origin": "지지점의 사면체가 원점을 둘러쌉니다",
  "A polygon and a circle: GJK measures to the centre, and then compares with the radius":
    "다각형과 원: GJK는 중심까지 잰 뒤 반지름과 비교합니다",
  "Two polygons to place so that GJK's first corner is already the nearest":
    "GJK의 첫 꼭짓점이 이미 가장 가깝도록 놓아야 하는 두 다각형",
  "Keep the shapes at least 0.1 apart, and move B so that GJK stops in its first round.":
    "두 도형을 0.1 이상 떼어 두고, GJK가 첫 회에 멈추도록 B를 옮기세요.",
  "The first guess was already the nearest point. That is why engines start from the last frame's direction.":
    "첫 짐작이 이미 가장 가까운 점이었습니다. 그래서 엔진은 지난 프레임의 방향에서 시작합니다.",
  "The shapes must be at least {0} apart.": "두 도형은 {0} 이상 떨어져 있어야 합니다.",
  "GJK takes {0} rounds. Where is its first corner, w₁?": "GJK가 {0}회 돕니다. 첫 꼭짓점 w₁은 어디에 있나요?",
};
