import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A capsule walks slantwise into a wall and slides along it.":
    "캡슐이 벽으로 비스듬히 걸어가 벽을 따라 미끄러집니다.",
  Steps: "걸음 수",
  "A capsule walks straight at a wall and stops.": "캡슐이 벽으로 곧장 걸어가 멈춥니다.",
  "A capsule slides along one wall until a second stops it.":
    "캡슐이 한 벽을 따라 미끄러지다 둘째 벽에 막힙니다.",
  side: "옆벽",
  "A capsule's round foot lifts it on to a low kerb.": "캡슐의 둥근 발이 캡슐을 낮은 턱 위로 올립니다.",
  kerb: "턱",
  "In one long step, a capsule passes clean through a wall.":
    "긴 한 걸음에 캡슐이 벽을 그대로 뚫고 지나갑니다.",
  "A capsule is swept along the same move, and slides along the wall.":
    "같은 이동을 스윕하면 캡슐이 벽을 따라 미끄러집니다.",
  "A capsule is to be steered through a doorway.": "캡슐을 문간으로 지나가게 해야 합니다.",
  "Aim at the wall, not at the doorway, and still end up on the far side. No tunnelling.":
    "문간이 아니라 벽을 겨누고도 건너편에 닿으세요. 뚫고 지나가면 안 됩니다.",
  "Sliding found the opening, and the round side slipped past its edge. Players never aim exactly.":
    "미끄러지다 입구를 찾았고, 둥근 옆면이 문틀을 비켜 갔습니다. 플레이어는 정확히 겨누지 않습니다.",
  "Drag the goal, or click the floor.": "목표를 끌거나 바닥을 클릭하세요.",
  "Wish v = {0}, swept": "바라는 이동 v = {0}, 스윕",
  "Wish v = {0}, in steps of {1}": "바라는 이동 v = {0}, 한 걸음 {1}",
  "Moved by {0}": "실제 이동 {0}",
  "Normal n = {0}": "법선 n = {0}",
  "No wall has pushed back": "밀어낸 벽이 없습니다",
  "A step of {0} has carried it through a wall.": "{0}만큼의 한 걸음에 벽을 뚫고 지나갔습니다.",
  "Nothing is left of its steps. It ends {0} from the goal.":
    "걸음이 하나도 남지 않습니다. 목표에서 {0}만큼 떨어져 끝납니다.",
  "Nothing is under its feet, {0} above the floor.": "바닥에서 {0} 위인데 발밑에 아무것도 없습니다.",
  "It has slid clear, and ends {0} from the goal.": "미끄러져 벗어났고, 목표에서 {0}만큼 떨어져 끝납니다.",
  "Its feet are {0} above the floor.": "발이 바닥에서 {0} 위에 있습니다.",
  Free: "막힘 없음",
  "It reaches the goal.": "목표에 닿습니다.",
  Falling: "떨어지는 중",
  Deflected: "비껴감",
  "Stepped up": "올라섬",
  "It keeps the part of each step that runs along the wall.": "걸음마다 벽을 따라가는 부분만 남습니다.",
  "A wall has changed: Reset brings it back.": "벽이 바뀌었습니다. 초기화하면 돌아옵니다.",
  "Start on the near side of the wall.": "벽의 이쪽에서 시작하세요.",
  "Take steps no longer than the radius, 0.5.": "걸음은 반지름인 0.5 이하로 하세요.",
  "The dashed line must lead through a wall.": "점선이 벽을 지나야 합니다.",
  "It is not through yet. Which way does the wall let it slide?":
    "아직 지나가지 못했습니다. 벽은 어느 쪽으로 미끄러지게 하나요?",
  "It went round the end of the wall. Find the doorway.": "벽의 끝을 돌아갔습니다. 문간을 찾으세요.",
  character: "캐릭터",
};
