import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ball that dips into one face of a box.": "상자의 한 면에 살짝 들어간 공.",
  "A ball that just touches an edge of a box.": "상자의 모서리에 딱 닿는 공.",
  "A ball that is within its radius of a box on every axis, and still misses the corner.":
    "모든 축에서 상자와 반지름 이내인데도 꼭짓점을 빗나가는 공.",
  "A ball whose centre is inside a box, so that clamping moves nothing.":
    "중심이 상자 안에 있어 좌표를 제한해도 움직이지 않는 공.",
  "A ball beside a box, to be placed where a faulty test gets them wrong.":
    "잘못된 판정이 틀리는 곳에 놓아야 하는, 상자 옆의 공.",
  "Keep the ball's centre within one radius of the box on x, on y and on z, yet leave a gap of a fifth of a radius or more.":
    "공의 중심을 x, y, z 모두에서 상자와 반지름 이내로 두면서, 반지름의 5분의 1 이상인 틈을 남기세요.",
  "A box grown by the radius calls this a hit. The true border is rounded at edges and corners.":
    "반지름만큼 키운 상자는 이것을 충돌이라고 합니다. 진짜 경계는 모서리와 꼭짓점에서 둥급니다.",
  "On {0} the centre is more than a radius from the box.":
    "{0}축에서 중심이 상자와 반지름보다 멀리 떨어져 있습니다.",
  "The gap is only {0}.": "틈이 {0}뿐입니다.",
  "They meet. Where does a box stay farthest from a ball?":
    "서로 만납니다. 상자가 공에서 가장 멀어지는 곳은 어디일까요?",
};
