import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A box rests on a gentle slope, whose impulse is inside the friction cone.":
    "상자가 완만한 비탈에 놓여 있고, 비탈의 충격량은 마찰 원뿔 안에 있습니다.",
  "Slope θ, in °": "경사 θ (°)",
  "Friction μ": "마찰 계수 μ",
  "On the steepest slope that holds the box, the impulse reaches the side of the cone.":
    "상자가 버티는 가장 가파른 비탈에서는 충격량이 원뿔의 옆면에 닿습니다.",
  "On a steeper slope the cone no longer holds the upright, and the box slides.":
    "더 가파른 비탈에서는 연직 방향이 원뿔을 벗어나 상자가 미끄러집니다.",
  "A ball is thrown along a floor with no spin, and skids.": "회전 없이 바닥을 따라 던진 공이 미끄러집니다.",
  "Later, friction has slowed the ball and spun it up until it rolls.":
    "얼마 뒤 마찰이 공을 늦추고 돌려서, 공이 구릅니다.",
  "A ball is to roll down a steep slope with little friction.":
    "마찰이 작은 가파른 비탈에서 공을 굴려야 합니다.",
  "Have the ball roll all the way, and never skid, on a slope of 40° or more with μ at most 0.25.":
    "경사가 40° 이상이고 μ가 0.25 이하인 비탈에서, 공이 끝까지 미끄러지지 않고 구르게 하세요.",
  "Friction need not hold a ball still, only spin it up as it goes. That takes 2/7 of the μ that would hold a box.":
    "마찰은 공을 붙잡을 필요 없이, 가는 만큼 돌려 주기만 하면 됩니다. 상자를 붙잡는 μ의 2/7면 됩니다.",
  cone: "원뿔",
  "whole impulse": "전체 충격량",
  "Its centre moves at {0}, and its rim goes round at {1}.":
    "중심의 속력은 {0}, 테두리가 도는 속력은 {1}입니다.",
  "tan θ = {0}, and μ = {1}. Its speed is {2}.": "tan θ = {0}, μ = {1}. 속력은 {2}입니다.",
  "With no push there is no friction.": "미는 힘이 없으면 마찰도 없습니다.",
  Skids: "미끄러짐",
  Rolls: "구름",
  Slides: "미끄러짐",
  Sticks: "버팀",
  "The slope must be 40° or more.": "경사는 40° 이상이어야 합니다.",
  "That is more friction than 0.25.": "마찰 계수가 0.25보다 큽니다.",
  "Start it on the slope, near the top.": "비탈 위, 꼭대기 가까이에서 출발시키세요.",
  "It skids.": "미끄러집니다.",
};
