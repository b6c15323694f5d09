import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A box advances on a polygon, by safe steps.": "상자가 안전한 걸음으로 다각형에 다가갑니다.",
  "In space, a tilted box advances on a capsule.": "공간에서 기운 상자가 캡슐에 다가갑니다.",
  "A box passes over a polygon.": "상자가 다각형 위를 지나갑니다.",
  "A ball just grazes another, and the steps grow ever shorter.":
    "공이 다른 공을 살짝 스치고, 걸음은 점점 짧아집니다.",
  "A box overlaps a polygon before it moves.": "상자가 움직이기 전부터 다각형과 겹칩니다.",
  "A ball that hits another squarely, to be aimed for a glancing hit.":
    "정면으로 부딪치지만 비껴 맞도록 겨눠야 하는 공.",
  "Make the method work hard: land a hit in which less than a third of the move is along the normal.":
    "이 방법을 고생시켜 보세요. 이동의 3분의 1 미만만 법선 방향인 충돌을 만드세요.",
  "The more glancing the hit, the more the normal turns from round to round, and the longer the list.":
    "비껴 맞을수록 회마다 법선이 더 많이 돌고 목록이 길어집니다.",
  "The share along the normal is {0}. Aim nearer the rim.":
    "법선 방향의 몫은 {0}입니다. 가장자리에 더 가깝게 겨누세요.",
  "A misses B.": "A가 B를 빗나갑니다.",
  "Start clear of B.": "B에서 떨어진 곳에서 시작하세요.",
};
