import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ball clear of a plane, on the side its normal points to.":
    "법선이 가리키는 쪽에서 평면과 떨어져 있는 공.",
  "A ball clear of a plane, on the side its normal points away from.":
    "법선의 반대쪽에서 평면과 떨어져 있는 공.",
  "A ball that rests on a plane at one point.": "평면 위에 한 점으로 놓인 공.",
  "A plane cuts a circle of radius 1 from a ball.": "평면이 공에서 반지름 1인 원을 잘라 냅니다.",
  "A ball, to be pushed most of the way through a plane.": "평면을 거의 다 지나도록 밀어야 하는 공.",
  "With the ball's centre behind the plane, cut a circle half as wide as the ball (40% to 60%). Guess s first.":
    "공의 중심을 평면 뒤에 두고, 너비가 공의 절반(40%에서 60%)인 원을 잘라 내세요. 먼저 s를 짐작해 보세요.",
  "Half the width puts the centre 0.87 radii away, not 0.5: the circle grows fast at first.":
    "너비가 절반일 때 중심은 반지름의 0.5배가 아니라 0.87배 떨어져 있습니다. 원은 처음에 빨리 커집니다.",
  "The circle is {0}% as wide as the ball.": "원의 너비는 공의 {0}%입니다.",
  "The plane cuts no circle yet.": "평면이 아직 원을 잘라 내지 않습니다.",
  "That is the right size, but the centre is in front.": "크기는 맞지만 중심이 앞에 있습니다.",
};
