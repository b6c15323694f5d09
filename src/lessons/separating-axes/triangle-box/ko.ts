import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A triangle's edge slants past a box's edge. Of 13 axes, only their cross product shows the gap.":
    "삼각형의 변이 상자의 모서리를 비껴 지납니다. 13개 축 가운데 둘의 외적에만 틈이 보입니다.",
  "A triangle wholly to the right of a box.": "상자의 오른쪽에 완전히 떨어져 있는 삼각형.",
  "A triangle faces a corner of the box, and its plane passes clear of it.":
    "삼각형이 상자의 꼭짓점을 마주 보고, 그 평면은 상자를 비켜 갑니다.",
  "One edge of a triangle passes through the box, with all three corners outside it.":
    "세 꼭짓점은 모두 밖에 있고, 삼각형의 한 변이 상자를 지나갑니다.",
  "A large triangle with one corner in a box.": "꼭짓점 하나가 상자 안에 든 큰 삼각형.",
  "Make the triangle cut the box while none of its corners or edges touches it.":
    "꼭짓점과 변은 하나도 닿지 않게 하면서 삼각형이 상자를 자르게 하세요.",
  "Testing a triangle’s corners and edges is not enough: a box can come through its middle.":
    "삼각형의 꼭짓점과 변만 살펴서는 모자랍니다. 상자가 한가운데를 뚫고 나올 수 있습니다.",
  "{0} edges still touch the box.": "변 {0}개가 아직 상자에 닿습니다.",
  "They are apart.": "떨어져 있습니다.",
  "One edge still touches the box.": "변 하나가 아직 상자에 닿습니다.",
};
