import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "Seen from above, the corners run anticlockwise, and the normal points up.":
    "위에서 보면 꼭짓점이 반시계 방향으로 돌고, 법선은 위를 향합니다.",
  "The same triangle with b and c swapped. Its normal points down.":
    "b와 c를 맞바꾼 같은 삼각형. 법선이 아래를 향합니다.",
  "Three corners in a line, which have no normal and no one plane.":
    "한 직선 위의 세 꼭짓점. 법선도 없고 평면도 하나로 정해지지 않습니다.",
  "A level triangle whose normal points up.": "법선이 위를 향하는 수평 삼각형.",
  "Move only c, until the normal points down, within 15°. Hold Shift to drag at one height.":
    "c만 움직여 법선이 15° 이내로 아래를 향하게 하세요. Shift를 누르면 같은 높이에서 끌립니다.",
  "With c across the line ab, the same three names run the other way round.":
    "c가 직선 ab를 건너면 같은 세 이름이 반대 방향으로 돕니다.",
  "n = {0}, d = {1}, area {2}.": "n = {0}, d = {1}, 넓이 {2}.",
  "The normal is {0}° from straight down.": "법선이 바로 아래에서 {0}° 벗어나 있습니다.",
  "One plane": "평면 하나",
  "No normal": "법선 없음",
  "The corners are in a line: the cross product is zero.": "꼭짓점이 한 직선 위에 있어 외적이 0입니다.",
  "a or b has moved. Reset, and move only c.": "a 또는 b가 움직였습니다. 초기화하고 c만 옮기세요.",
  "The corners are in a line, so there is no normal. Keep going.":
    "꼭짓점이 한 직선 위에 있어 법선이 없습니다. 더 가 보세요.",
};
