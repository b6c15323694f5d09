import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "Ball A strikes ball B a glancing blow, and they part along the normal.":
    "공 A가 공 B를 비스듬히 치고, 둘은 법선을 따라 떨어집니다.",
  "Mass of B": "B의 질량",
  "With restitution 1, A stops and an equal ball B takes all its speed.":
    "반발 계수가 1이면 A는 멈추고, 똑같은 공 B가 그 속력을 모두 가져갑니다.",
  "With restitution 0, two equal balls go on together at half the speed.":
    "반발 계수가 0이면 똑같은 두 공이 절반의 속력으로 함께 갑니다.",
  "A bounces back off a ball four times as heavy.": "A가 네 배 무거운 공에 맞고 되튑니다.",
  "A hardly slows as it sends a light ball off faster than itself.":
    "A는 거의 느려지지 않고, 가벼운 공을 자기보다 빠르게 보냅니다.",
  "A overlaps B, but is already moving away from it.": "A는 B와 겹쳐 있지만 이미 멀어지고 있습니다.",
  "A is to be stopped by a heavier ball.": "더 무거운 공으로 A를 멈춰야 합니다.",
  "Make A stop dead against a ball that is at least twice as heavy.":
    "두 배 이상 무거운 공에 맞혀 A를 완전히 멈추세요.",
  "Only a hit head on can take all of A's momentum, and it does when e is A's mass over B's.":
    "정면으로 맞아야만 A의 운동량을 모두 가져갈 수 있고, e가 A의 질량을 B의 질량으로 나눈 값일 때 그렇게 됩니다.",
  "before: {0}": "전: {0}",
  "after: {0}": "후: {0}",
  "Momentum: {0} before, {1} after. Energy: {2} before, {3} after.":
    "운동량: 전 {0}, 후 {1}. 에너지: 전 {2}, 후 {3}.",
  "A goes on at a speed of {0}.": "A가 속력 {0}(으)로 계속 갑니다.",
  "They never touch.": "둘은 닿지 않습니다.",
  Parting: "멀어지는 중",
  "They overlap, but do not approach. There is nothing to do.":
    "겹쳐 있지만 다가가지 않습니다. 할 일이 없습니다.",
  Bounce: "튐",
  "No bounce": "튀지 않음",
  "B must have a mass of 2 or more.": "B의 질량은 2 이상이어야 합니다.",
};
