import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A pentagon and a triangle that are apart, and beside them A − B, with the origin outside it":
    "떨어져 있는 오각형과 삼각형, 그리고 그 옆에 원점이 밖에 있는 A − B",
  "The polygons overlap, and A − B holds the origin": "두 다각형이 겹치고, A − B가 원점을 품습니다",
  "A pyramid and a tetrahedron, with their solid difference beside them":
    "사각뿔과 사면체, 그리고 그 옆의 입체 차집합",
  "Two polygons to move until the origin is at a corner of A − B":
    "원점이 A − B의 꼭짓점에 올 때까지 옮겨야 하는 두 다각형",
  "Move B until the origin is within 0.15 of a corner of A − B.":
    "원점이 A − B의 꼭짓점에서 0.15 이내가 될 때까지 B를 옮기세요.",
  "A corner of A − B is a corner of A minus a corner of B, so the shapes are now corner to corner.":
    "A − B의 꼭짓점은 A의 꼭짓점에서 B의 꼭짓점을 뺀 것이므로, 두 도형은 이제 꼭짓점끼리 마주 봅니다.",
  "Building A − B": "A − B 만들기",
  "Subtract two points": "두 점 빼기",
  "Draw the arrow from a corner of {0} to a corner of {1}. Draw the same arrow from the origin: its tip is one point of A − B.":
    "{0}의 꼭짓점에서 {1}의 꼭짓점으로 화살표를 그립니다. 같은 화살표를 원점에서 그리면 그 끝이 A − B의 한 점입니다.",
  "Subtract all of B": "B 전체 빼기",
  "Keep that corner of {0}, and subtract every point of {1}. That gives a copy of it, with every direction reversed.":
    "{0}의 그 꼭짓점은 두고 {1}의 모든 점을 뺍니다. 모든 방향이 뒤집힌 복사본이 나옵니다.",
  "Do so at every corner": "꼭짓점마다 되풀이",
  "Each corner of {0} gives one such copy. A − B is the convex hull of them all.":
    "{0}의 꼭짓점마다 그런 복사본이 하나씩 나옵니다. A − B는 그 모두의 볼록 껍질입니다.",
  points: "개의 점",
  "Is the origin inside?": "원점이 안에 있는가?",
  "A − B holds the origin: some a − b is 0. That point is in both, so {0} and {1} meet.":
    "A − B가 원점을 품습니다. 어떤 a − b가 0입니다. 그 점은 양쪽에 다 있으므로 {0}과(와) {1}은(는) 만납니다.",
  "The origin is outside A − B, so no a − b is 0 and the shapes are apart. The shortest arrow is the gap, {0}.":
    "원점이 A − B 밖에 있으므로 0인 a − b는 없고 두 도형은 떨어져 있습니다. 가장 짧은 화살표가 틈 {0}입니다.",
  "The nearest corner of A − B is {0} from the origin.":
    "A − B의 가장 가까운 꼭짓점은 원점에서 {0}만큼 떨어져 있습니다.",
};
