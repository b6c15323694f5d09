import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A polygon grows inside A − B until its nearest edge is on the outline":
    "가장 가까운 변이 둘레에 닿을 때까지 A − B 안에서 다각형이 자랍니다",
  "A polytope has grown to the nearest face of A − B": "다면체가 A − B의 가장 가까운 면까지 자랐습니다",
  "Two overlapping polygons to place so that two ways out tie":
    "빠져나갈 두 길이 비기도록 놓아야 하는, 겹친 두 다각형",
  "Push B at least 0.5 into A, to where two different ways out are within 0.05 of each other.":
    "B를 A 안으로 0.5 이상 밀어, 빠져나갈 서로 다른 두 길의 차가 0.05 이내가 되게 하세요.",
  "Here the least move flips the arrow. The depth changes smoothly, but its direction can jump.":
    "여기서는 조금만 움직여도 화살표가 뒤바뀝니다. 깊이는 매끄럽게 변하지만 방향은 튈 수 있습니다.",
  "The way out is only {0} long.": "빠져나갈 길이 {0}뿐입니다.",
  "The two shortest ways out are {0} and {1}.": "가장 짧은 두 길은 {0}과(와) {1}입니다.",
};
