import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ball strikes a box above its centre, and the box both moves and spins.":
    "공이 상자의 중심 위쪽을 치고, 상자는 움직이면서 돕니다.",
  Height: "높이",
  Depth: "깊이",
  "A ball strikes a box in line with its centre, and the box does not spin.":
    "공이 상자의 중심을 향해 치고, 상자는 돌지 않습니다.",
  "A plank is struck 0.5 above its centre, and turns slowly end over end.":
    "널빤지가 중심에서 0.5 위를 맞고, 천천히 넘어가듯 돕니다.",
  "The same plank is struck 0.5 to one side, and twirls fast about its length.":
    "같은 널빤지가 0.5 옆을 맞고, 긴 축을 중심으로 빠르게 돕니다.",
  "A bat is to be struck so that its handle feels nothing.": "손잡이에 충격이 없도록 방망이를 맞혀야 합니다.",
  "Strike the bat so that, just after the blow, its lower end does not move.":
    "맞은 직후에 아래쪽 끝이 움직이지 않도록 방망이를 맞히세요.",
  "Two thirds of the way from the handle, the spin takes back just what the push gives. That is a bat's sweet spot.":
    "손잡이에서 3분의 2 되는 곳에서는 밀린 만큼을 회전이 꼭 되돌립니다. 그곳이 방망이의 스위트 스폿입니다.",
  "The lever is {0}, so the twist is {1}. That gives a spin of {2}.":
    "지렛대 길이는 {0}, 각충격량은 {1}입니다. 그래서 각속도는 {2}입니다.",
  "The lower end goes forwards, at {0}.": "아래쪽 끝이 속력 {0}(으)로 앞으로 갑니다.",
  "The lower end kicks back, at {0}.": "아래쪽 끝이 속력 {0}(으)로 뒤로 튑니다.",
  "The ball does not strike the box.": "공이 상자를 맞히지 않습니다.",
  "No spin": "회전 없음",
  "The impulse points at the centre, so it has no lever.": "충격량이 중심을 향하므로 지렛대가 없습니다.",
  Spin: "회전",
};
