export const ko = {
  "Two boxes whose intervals overlap on x, on y and on z.": "x, y, z 모두에서 구간이 겹치는 두 상자.",
  "Two boxes whose intervals overlap on x and on z, with a gap on y.":
    "x와 z에서는 구간이 겹치고 y에는 틈이 있는 두 상자.",
  "Two boxes that touch face to face.": "면과 면이 맞닿은 두 상자.",
  "A small box wholly inside a large one.": "큰 상자 안에 완전히 들어 있는 작은 상자.",
  "Two boxes to move and resize.": "옮기고 크기를 바꿀 수 있는 두 상자.",
  "Make the boxes overlap with no corner of either inside the other. You will need to resize one.":
    "어느 꼭짓점도 상대 안에 들지 않게 두 상자를 겹치세요. 하나는 크기를 바꿔야 합니다.",
  "Testing sixteen corners would call this a miss. Three intervals get it right, with less work.":
    "꼭짓점 열여섯 개를 살피면 이것을 놓칩니다. 구간 셋은 더 적은 일로 맞힙니다.",
  "Corners inside the other box: {0}. Could one box pass right through?":
    "상대 상자 안에 든 꼭짓점: {0}개. 한 상자가 뚫고 지나갈 수는 없을까요?",
  "They do not overlap yet.": "아직 겹치지 않습니다.",
};
