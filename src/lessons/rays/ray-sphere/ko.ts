import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ray enters a ball at t = 2 and leaves it at t = 4.":
    "반직선이 t = 2에서 공에 들어가 t = 4에서 나옵니다.",
  "A ray grazes the top of a ball, at one point.": "반직선이 공의 꼭대기를 한 점에서 스칩니다.",
  "A ray passes above a ball, farther from its centre than the radius.":
    "반직선이 중심에서 반지름보다 멀리, 공 위를 지나갑니다.",
  "A ray starts inside a ball: one root is behind it and one ahead.":
    "반직선이 공 안에서 시작합니다. 근 하나는 뒤에, 하나는 앞에 있습니다.",
  "A ray has a ball behind it, and both roots are negative.":
    "공이 반직선의 뒤에 있어 두 근이 모두 음수입니다.",
  "A ray aimed at a ball from outside.": "밖에서 공을 겨눈 반직선.",
  "Make the ray hit the ball although the centre is behind its start, so that m is negative.":
    "중심이 시작점 뒤에 있어 m이 음수인데도 반직선이 공과 만나게 하세요.",
  "It takes a start in the ball. The shortcut “m < 0, so it misses” is safe only from outside.":
    "공 안에서 시작해야 합니다. “m < 0이면 빗나간다”는 편법은 밖에서만 안전합니다.",
  "The centre is not behind the start yet.": "중심이 아직 시작점 뒤에 있지 않습니다.",
  "m is negative, but the ray misses. Where else could it start?":
    "m은 음수지만 반직선은 빗나갑니다. 또 어디에서 출발할 수 있을까요?",
};
