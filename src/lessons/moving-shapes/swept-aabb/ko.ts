import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A box hits a wall where its centre hits the grown wall.":
    "상자는 그 중심이 키운 벽에 닿는 곳에서 벽과 부딪칩니다.",
  "A box passes a wall's corner, in one slab and then the other.":
    "상자가 한 슬랩에, 이어서 다른 슬랩에 들며 벽의 꼭짓점을 지나칩니다.",
  "A box hits a wall at a slant, and slides up it.": "상자가 벽에 비스듬히 부딪쳐 위로 미끄러집니다.",
  "A box slides along a floor, and catches between two tiles.":
    "상자가 바닥을 미끄러지다 두 타일 사이에 걸립니다.",
  "tile 1": "타일 1",
  "tile 2": "타일 2",
  "A box that keeps a thin gap glides over the seam.":
    "얇은 틈을 유지하는 상자는 이음매 위를 그냥 지나갑니다.",
  "A box that hits a wall, to be aimed so that it only clips it.":
    "벽에 부딪치지만 스치기만 하도록 겨눠야 하는 상자.",
  "A shortcut tests the box at both ends, and casts its centre at the real wall. Find a hit that it misses.":
    "어떤 편법은 양 끝에서 상자를 판정하고, 중심을 실제 벽에 쏩니다. 그것이 놓치는 충돌을 찾으세요.",
  "A ray has no width. It stands for the box only once the wall has grown by the box's size.":
    "반직선에는 너비가 없습니다. 벽을 상자의 크기만큼 키워야 상자를 대신할 수 있습니다.",
  "At t = {0}, on the face with the normal {1}.": "t = {0}에서, 법선이 {1}인 면에 부딪칩니다.",
  "It hits at t = {0}, and then slides by {1}.": "t = {0}에서 부딪친 뒤 {1}만큼 미끄러집니다.",
  "from t = {0} to {1}": "t = {0}부터 {1}까지",
  always: "언제나",
  "Within the x slab: {0}": "x 슬랩 안: {0}",
  "Within the y slab: {0}": "y 슬랩 안: {0}",
  "It starts in a wall, and must be pushed out before it is swept.":
    "벽 안에서 시작하므로 스윕하기 전에 밀어내야 합니다.",
  Touching: "접함",
  "It starts on a wall, and does not move into it.": "벽에 닿아서 시작하고, 벽 안으로는 움직이지 않습니다.",
  "The box makes its whole move.": "상자가 끝까지 움직입니다.",
  "Corner meets corner, and the next tile's side stops it.":
    "꼭짓점끼리 만나고, 다음 타일의 옆면이 상자를 세웁니다.",
  Slid: "미끄러짐",
  "The box misses the wall.": "상자가 벽을 빗나갑니다.",
  "The test at the start finds this one.": "이것은 시작점의 판정이 찾아냅니다.",
  "The test at the end finds this one.": "이것은 끝점의 판정이 찾아냅니다.",
  "The centre's ray finds this one.": "이것은 중심의 반직선이 찾아냅니다.",
};
