import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "36 balls on a grid. A ball is tested only against those that share a cell with it.":
    "격자 위의 공 36개. 공은 같은 칸에 있는 공과만 판정합니다.",
  "Cell size": "칸 크기",
  "The cells share 13 buckets, so a ball is also tested against some that are far away.":
    "칸들이 버킷 13개를 나눠 쓰므로 멀리 있는 공과도 판정합니다.",
  Buckets: "버킷 수",
  "Cells that are smaller than the balls, each of which is entered in many.":
    "칸이 공보다 작아서 공 하나가 여러 칸에 등록됩니다.",
  "Four large cells, in each of which every pair is tested.":
    "큰 칸 네 개. 칸마다 그 안의 모든 쌍을 판정합니다.",
  "A ray walks from cell to cell, and tests only the balls in those.":
    "반직선이 칸에서 칸으로 가며 그 안의 공만 판정합니다.",
  "A grid whose cell size is to be chosen.": "칸 크기를 골라야 하는 격자.",
  "Choose the cell size so that entries and exact tests together come to less than 140.":
    "등록 수와 정밀 판정 수의 합이 140보다 작도록 칸 크기를 고르세요.",
  "The best cell is a few balls wide. So a grid suits things of one size, such as particles, and not a pebble beside a mountain.":
    "가장 좋은 칸은 공 몇 개 너비입니다. 그래서 격자는 입자처럼 크기가 같은 것에 맞고, 산 옆의 조약돌에는 맞지 않습니다.",
  "Entries: {0}": "등록: {0}",
  "Cells walked: {0}. Balls tested: {1} of {2}.": "지나간 칸: {0}개. 판정한 공: {2}개 가운데 {1}개.",
  "Entries and tests come to {0}.": "등록과 판정의 합은 {0}입니다.",
};
