import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A square splits into four wherever it holds more than three balls.":
    "정사각형은 공이 세 개를 넘으면 넷으로 나뉩니다.",
  Balls: "공의 수",
  Capacity: "용량",
  "A ball lies across the first cut, so it stays in the root and is tested against all.":
    "첫 경계에 걸친 공은 루트에 남아 모든 공과 판정합니다.",
  "In space a cube splits into eight.": "공간에서는 정육면체가 여덟으로 나뉩니다.",
  "150 balls, and the exact tests that each of four methods runs on them.":
    "공 150개와, 네 방법이 저마다 실행하는 정밀 판정의 수.",
  "A ball is to be placed where it costs the least.": "비용이 가장 적은 곳에 공을 놓아야 합니다.",
  "Place the ball where it is in no more tests than it must be: one for each ball that the root holds.":
    "피할 수 없는 판정만 하는 곳에 공을 놓으세요. 루트에 있는 공마다 한 번입니다.",
  "No place escapes the balls on the first cuts, however far off they are. A loose octree lets its nodes overlap, so that such balls can sink.":
    "어디에 있어도 첫 경계에 걸친 공은 아무리 멀어도 피할 수 없습니다. 느슨한 옥트리는 노드를 겹치게 해서 그런 공도 내려가게 합니다.",
  "Each method ran as many as its row says. Pairs that meet: {0}.":
    "각 방법은 줄에 적힌 만큼 실행했습니다. 만나는 쌍: {0}개.",
  "The ball is in {0} of the tests.": "그 가운데 이 공의 판정은 {0}번입니다.",
  "Nodes: {0}": "노드: {0}",
  "It is in {0} tests, and the root holds {1} others.":
    "이 공의 판정은 {0}번이고, 루트에는 다른 공이 {1}개 있습니다.",
  "Tree of boxes": "상자의 트리",
  Grid: "격자",
  "Sweep and prune": "스윕 앤 프룬",
  Quadtree: "쿼드트리",
  "Exact tests": "정밀 판정",
  "Move only the ball: Reset brings the rest back.": "공만 옮기세요. 나머지는 초기화로 되돌립니다.",
};
