import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "300 small boxes tumble about a room. Few of their pairs need an exact test.":
    "작은 상자 300개가 방 안을 구릅니다. 정밀 판정이 필요한 쌍은 적습니다.",
  "Use the broad phase": "넓은 단계 쓰기",
  Length: "길이",
  Width: "너비",
  "The same 300 boxes with no broad phase: every pair is tested.":
    "넓은 단계가 없는 같은 상자 300개. 모든 쌍을 판정합니다.",
  "12 planks, each inside its world-aligned bounding box.":
    "저마다 월드 축에 맞춘 경계 상자에 든 널빤지 12개.",
  "300 long thin rods, whose bounding boxes are mostly air.":
    "경계 상자가 거의 빈 공간인 가늘고 긴 막대 300개.",
  "A crowd of boxes, to be made as hard as can be for the broad phase.":
    "넓은 단계가 가장 힘들어하도록 만들어야 하는 상자 무리.",
  "Fool the broad phase: make it order 1,000 exact tests a frame, with fewer than 1 in 20 finding a hit.":
    "넓은 단계를 속이세요. 프레임마다 정밀 판정을 1,000번 시키되, 충돌은 20번에 1번 미만이게 하세요.",
  "A slanting needle's bounding box is nearly all air. A broad phase is only as good as its bounds are tight.":
    "비스듬한 바늘의 경계 상자는 거의 빈 공간입니다. 넓은 단계는 경계가 꼭 맞는 만큼만 쓸모 있습니다.",
  "1 pair": "1쌍",
  "{0} pairs": "{0}쌍",
  "Exact tests in this frame: {0}, for {1}.": "이 프레임의 정밀 판정: {1} 가운데 {0}번.",
  "Tests in a typical frame: only {0}.": "보통 프레임의 판정이 {0}번뿐입니다.",
  "Of {0} tests in a typical frame, {1} hit: too many.":
    "보통 프레임의 판정 {0}번 가운데 {1}번이 충돌입니다. 너무 많습니다.",
  "Broad phase": "넓은 단계",
  "Tested, apart": "판정, 떨어짐",
  "Tested, meet": "판정, 만남",
  "Switch the broad phase on.": "넓은 단계를 켜세요.",
};
