import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A floor of 16 triangles runs round a pond, up a ramp and down a steep bank. An agent has walked from the mound to halfway up the ramp.":
    "삼각형 16개의 바닥이 연못을 돌아 경사로를 오르고 가파른 둑을 내려옵니다. 에이전트가 둔덕에서 경사로 중간까지 걸어왔습니다.",
  "Goal x": "목표 x",
  "Goal z": "목표 z",
  "Start x": "시작 x",
  "Start z": "시작 z",
  "Slope limit, °": "경사 한계, °",
  "A floor of 16 triangles runs round a pond, up a ramp and down a steep bank. The agent stands on the edge that the ramp's two triangles share.":
    "삼각형 16개의 바닥이 연못을 돌아 경사로를 오르고 가파른 둑을 내려옵니다. 에이전트가 경사로의 두 삼각형이 공유하는 변 위에 서 있습니다.",
  "A floor of 16 triangles runs round a pond, up a ramp and down a steep bank. The agent is stopped at the pond's edge, short of its goal.":
    "삼각형 16개의 바닥이 연못을 돌아 경사로를 오르고 가파른 둑을 내려옵니다. 에이전트가 목표에 못 미쳐 연못가에서 멈춥니다.",
  "A floor of 16 triangles runs round a pond, up a ramp and down a steep bank. The agent is stopped at the foot of the bank.":
    "삼각형 16개의 바닥이 연못을 돌아 경사로를 오르고 가파른 둑을 내려옵니다. 에이전트가 둑 밑에서 멈춥니다.",
  "A floor of 16 triangles runs round a pond, up a ramp and down a steep bank. The agent is to be brought to a given height.":
    "삼각형 16개의 바닥이 연못을 돌아 경사로를 오르고 가파른 둑을 내려옵니다. 에이전트를 주어진 높이로 데려가야 합니다.",
  "Bring the agent to height 1.5, on an edge that two triangles share. Within 0.05 is near enough.":
    "에이전트를 두 삼각형이 공유하는 변 위, 높이 1.5로 데려가세요. 오차 0.05면 됩니다.",
  "On a shared edge only its two corners have weight, so both triangles give the same height.":
    "공유하는 변에서는 그 두 꼭짓점에만 가중치가 있으므로 두 삼각형이 같은 높이를 줍니다.",
  "Click the mesh to walk there.": "메시를 클릭하면 그리로 걸어갑니다.",
  "Height:": "높이:",
  "none, with no floor to stand on": "설 바닥이 없어 없음",
  pond: "연못",
  "The next triangle slopes at {0}°, and the limit is {1}°.":
    "다음 삼각형의 경사는 {0}°이고, 한계는 {1}°입니다.",
  "At height {0}, on a slope of {1}°.": "높이 {0}, 경사 {1}°에 있습니다.",
  "The agent is at height {0}.": "에이전트의 높이는 {0}입니다.",
  "No floor": "바닥 없음",
  "No walkable triangle holds the start. Click one, or move the start.":
    "시작점을 품은, 걸을 수 있는 삼각형이 없습니다. 하나를 클릭하거나 시작점을 옮기세요.",
  "At the edge": "가장자리",
  "A weight has fallen to 0, and no triangle lies beyond.":
    "가중치 하나가 0이 되었고, 그 너머에는 삼각형이 없습니다.",
  "On the mesh": "메시 위",
  "The agent has no floor to stand on.": "에이전트가 설 바닥이 없습니다.",
  "The height is right. Now find a shared edge: one weight is 0 there.":
    "높이는 맞습니다. 이제 공유하는 변을 찾으세요. 그곳에서는 가중치 하나가 0입니다.",
  agent: "에이전트",
};
