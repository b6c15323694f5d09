import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A turned box that hangs clear of a level plane.": "수평면 위에 떠 있는 회전한 상자.",
  "A plane's normal, measured along a turned box's own axes.": "회전한 상자의 축을 따라 잰 평면의 법선.",
  "A plane cuts one corner off a box, in a triangle.": "평면이 상자의 꼭짓점 하나를 삼각형으로 잘라 냅니다.",
  "A plane cuts an edge off a box, in a rectangle.": "평면이 상자의 모서리를 직사각형으로 잘라 냅니다.",
  "A plane with three corners of a box below it cuts a pentagon.":
    "상자의 꼭짓점 셋이 아래에 있으면 평면은 오각형을 잘라 냅니다.",
  "A box to turn and lower through a plane.": "돌리면서 평면 아래로 내릴 수 있는 상자.",
  "Turn and move the box until the plane cuts a hexagon from it.":
    "평면이 육각형을 잘라 낼 때까지 상자를 돌리고 옮기세요.",
  "The plane crosses all six faces. A box has no more, so no cut has seven sides.":
    "평면이 여섯 면을 모두 지납니다. 상자에는 면이 더 없으므로 칠각형 단면은 없습니다.",
  "The cut has {0} sides. Try standing the box on a corner, half sunk.":
    "단면의 변은 {0}개입니다. 상자를 꼭짓점으로 세워 반쯤 가라앉혀 보세요.",
  "The plane cuts no polygon yet.": "평면이 아직 다각형을 잘라 내지 않습니다.",
};
