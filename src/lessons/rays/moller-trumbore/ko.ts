import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ray hits a triangle half way along one edge and a quarter of the way along another.":
    "반직선이 한 변을 따라 절반, 다른 변을 따라 4분의 1 간 곳에서 삼각형과 만납니다.",
  "A ray crosses a triangle's plane where β is negative.":
    "반직선이 β가 음수인 곳에서 삼각형의 평면을 지납니다.",
  "A ray crosses a triangle's plane where β + γ is above 1.":
    "반직선이 β + γ가 1보다 큰 곳에서 삼각형의 평면을 지납니다.",
  "A ray points away from a triangle, so t is negative.": "반직선이 삼각형에서 멀어지므로 t가 음수입니다.",
  "A ray all but parallel to a triangle hits it, with a determinant near 0.":
    "삼각형과 거의 평행한 반직선이 명중합니다. 행렬식은 0에 가깝습니다.",
  "A ray runs parallel to a triangle, and the determinant is 0.":
    "반직선이 삼각형과 평행하고, 행렬식은 0입니다.",
  "A ray that hits a triangle, to be placed where a shortcut gets it wrong.":
    "편법이 틀리는 곳에 놓아야 하는, 삼각형과 만나는 반직선.",
  "To put off dividing, a shortcut tests 0 ≤ s · h ≤ det in place of 0 ≤ β ≤ 1. Find a hit that it rejects.":
    "나눗셈을 미루려고 어떤 편법은 0 ≤ β ≤ 1 대신 0 ≤ s · h ≤ det를 봅니다. 그것이 버리는 명중을 찾으세요.",
  "From behind, det is negative. The shortcut suits only a renderer that culls back faces anyway.":
    "뒤에서 오면 det가 음수입니다. 이 편법은 어차피 뒷면을 버리는 렌더러에만 맞습니다.",
  "The determinant will divide all three unknowns. {0}": "세 미지수를 모두 행렬식으로 나누게 됩니다. {0}",
  "It is not 0, so the line of the ray crosses the plane once.":
    "0이 아니므로 반직선의 직선은 평면을 한 번 지납니다.",
  "β says how far along e₁ the crossing is. {0}": "β는 교점이 e₁을 따라 얼마나 갔는지를 나타냅니다. {0}",
  "It is from 0 to 1, so go on.": "0과 1 사이이므로 계속합니다.",
  "γ says how far along e₂. {0}": "γ는 e₂를 따라 얼마나 갔는지를 나타냅니다. {0}",
  "It is at least 0 and β + γ is at most 1, so the crossing is in the triangle.":
    "0 이상이고 β + γ가 1 이하이므로 교점은 삼각형 안에 있습니다.",
  "t says how far along the ray. {0}": "t는 반직선을 따라 얼마나 갔는지를 나타냅니다. {0}",
  "It is not negative, so the ray hits the triangle.": "음수가 아니므로 반직선은 삼각형과 만납니다.",
  "Möller–Trumbore": "묄러–트럼보어",
  "the ray": "반직선",
  "the triangle": "삼각형",
  "The shortcut agrees, with det = {0}. Could det be negative?":
    "det = {0}이고 편법도 같은 답을 냅니다. det가 음수일 수는 없을까요?",
  "Rounding has pushed it just out of range, so this method says miss. That is a blind spot: the ray does touch the triangle.":
    "반올림 때문에 범위를 살짝 벗어나 이 방법은 빗나갔다고 답합니다. 맹점입니다. 실제로는 삼각형에 닿습니다.",
  "Two edges": "두 변",
  "The edges e₁ and e₂ are axes for the plane of the triangle, with its corner a as the origin.":
    "변 e₁과 e₂는 꼭짓점 a를 원점으로 하는, 삼각형의 평면의 축입니다.",
  "It counts as 0, so this method says miss. That is its blind spot: the ray does touch the triangle, edge-on.":
    "0으로 치므로 이 방법은 빗나갔다고 답합니다. 맹점입니다. 실제로는 옆에서 삼각형에 닿습니다.",
  "It counts as 0: the ray runs along the plane of the triangle, so it misses.":
    "0으로 칩니다. 반직선이 삼각형의 평면과 나란하므로 빗나갑니다.",
  "The determinant": "행렬식",
  "Along e₁: β": "e₁을 따라: β",
  "It is not from 0 to 1, so the ray misses.": "0과 1 사이가 아니므로 빗나갑니다.",
  "It is below 0, so the ray misses.": "0보다 작으므로 빗나갑니다.",
  "β + γ is above 1, so the ray misses.": "β + γ가 1보다 크므로 반직선은 빗나갑니다.",
  "Along e₂: γ": "e₂를 따라: γ",
  "Along the ray: t": "반직선을 따라: t",
  "It is negative: the crossing is behind the start, so the ray misses.":
    "음수입니다. 교점이 시작점 뒤에 있으므로 빗나갑니다.",
  "The method finds no hit here.": "이 방법은 여기서 명중을 찾지 못합니다.",
};
