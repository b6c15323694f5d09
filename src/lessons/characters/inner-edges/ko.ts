import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A box slides over a flat floor of triangles, and catches on a seam.":
    "상자가 삼각형으로 된 평평한 바닥을 미끄러지다 이음매에 걸립니다.",
  "Ask the mesh, not each triangle": "삼각형마다 묻지 않고 메시에 묻기",
  "With the surface's normals, the same box slides over every seam.":
    "표면의 법선을 쓰면 같은 상자가 모든 이음매를 지나갑니다.",
  "A box lies across the ridge of a roof, whose normal is that of neither side.":
    "상자가 지붕의 마루에 걸쳐 있고, 법선은 어느 쪽 면의 것도 아닙니다.",
  "A box is to cross a floor whose triangles each give their own normal.":
    "삼각형마다 자기 법선을 내놓는 바닥을 상자가 건너야 합니다.",
  "With each triangle asked alone, slide the box from the first square to the far end without its catching.":
    "삼각형마다 따로 물으면서, 상자를 첫 칸에서 맨 끝까지 걸리지 않게 미끄러뜨리세요.",
  "It got through by luck: no frame ended just over a seam. That is why this bug passes a test, and then trips a player.":
    "운 좋게 지나갔습니다. 이음매를 살짝 넘은 곳에서 끝난 프레임이 없었습니다. 그래서 이 버그는 시험은 통과하고 플레이어를 넘어뜨립니다.",
  "n, the triangle's": "삼각형의 법선 n",
  "The normal is {0}.": "법선은 {0}입니다.",
  "Every normal points up. It ends at a speed of {0}.": "모든 법선이 위를 향합니다. 마지막 속력은 {0}입니다.",
  "A normal of {0} cuts its speed from {1} to {2}.": "법선 {0} 때문에 속력이 {1}에서 {2}(으)로 줄어듭니다.",
  "On the ridge": "마루 위",
  "On a face": "면 위",
  Smooth: "매끄러움",
  "Ask each triangle: take the tick away.": "삼각형마다 묻도록 체크를 해제하세요.",
  "Start it on the floor, within the first square.": "첫 칸 안의 바닥에서 출발시키세요.",
  "It catches. Try another speed, or another start.": "걸립니다. 속력이나 출발점을 바꿔 보세요.",
  "It does not reach the far end.": "맨 끝에 이르지 못합니다.",
};
