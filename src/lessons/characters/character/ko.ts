import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A capsule walks slantwise into a wall of a mesh, and slides along it.":
    "캡슐이 메시의 벽에 비스듬히 걸어 들어가 벽을 따라 미끄러집니다.",
  "Slope limit, in °": "경사 한계 (°)",
  "Held between a ramp and a wall, the capsule climbs along their crease.":
    "경사로와 벽 사이에 낀 캡슐이 둘의 교선을 따라 올라갑니다.",
  "The capsule ends in the corner of two walls and a floor.":
    "캡슐이 두 벽과 바닥이 이루는 구석에서 멈춥니다.",
  "A bank that is steeper than the limit stops the capsule.": "한계보다 가파른 둑이 캡슐을 멈춥니다.",
  "With no skin, the capsule cannot take one step.": "여유가 없으면 캡슐은 한 걸음도 가지 못합니다.",
  "A capsule is to reach a ledge, with a steep bank in its way.":
    "가파른 둑에 막힌 캡슐이 단 위에 올라가야 합니다.",
  "Move only the goal, and get the character up on to the ledge.": "목표만 옮겨서 캐릭터를 단 위에 올리세요.",
  "The wall turned a move that was aimed at nothing into a walk up the ramp. Sliding does half of a player's steering.":
    "엉뚱한 곳을 향한 이동을 벽이 경사로를 오르는 걸음으로 바꾸었습니다. 미끄러짐이 플레이어 조종의 절반을 해 줍니다.",
  Walk: "걷기",
  "Press one, then walk with the arrow keys.": "하나를 누른 뒤 화살표 키로 걸으세요.",
  "n = {0}, a slope of {1}°. The gap is {2}.": "n = {0}, 경사 {1}°. 틈은 {2}입니다.",
  wish: "가려는 방향",
  "It keeps {0} of its speed.": "속력의 {0}배가 남습니다.",
  Arrived: "도착",
  "It stands at the goal.": "목표에 서 있습니다.",
  Stuck: "붙어 버림",
  "It touches the ground, so every sweep hits at time 0.":
    "바닥에 닿아 있어서 모든 스윕이 시간 0에 맞습니다.",
  "This slope is over the limit, so it counts as a wall.": "이 경사는 한계를 넘으므로 벽으로 칩니다.",
  "In a corner": "구석",
  "Every way along one plane, or one crease, leads into another plane.":
    "어느 평면이나 교선을 따라가도 다른 평면으로 들어갑니다.",
  "Nothing of the wish runs along the wall.": "가려는 방향에 벽을 따르는 성분이 없습니다.",
  "In a crease": "교선을 따라감",
  Walking: "걷는 중",
  "The start or the limit has changed: Reset brings it back.":
    "시작이나 한계가 바뀌었습니다. 초기화로 되돌리세요.",
  "It is not up yet. A goal may lie behind a wall.":
    "아직 올라가지 못했습니다. 목표는 벽 뒤에 있어도 됩니다.",
};
