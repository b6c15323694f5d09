import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A point cuts a triangle of area 10 into parts of area 2, 3 and 5.":
    "점이 넓이 10인 삼각형을 넓이 2, 3, 5로 나눕니다.",
  "A point near corner b takes most of its colour from b.":
    "꼭짓점 b에 가까운 점은 색을 대부분 b에서 받습니다.",
  "A point beyond edge bc, where the weight of a is negative.": "a의 가중치가 음수인, 변 bc 너머의 점.",
  "A point to be moved to given weights.": "주어진 가중치의 자리로 옮겨야 하는 점.",
  "Put p where α and β are both 0.6, to within 0.03. First work out what γ must be, and so where to look.":
    "α와 β가 오차 0.03 안에서 모두 0.6인 곳에 p를 놓으세요. 먼저 γ를 구해 어디를 볼지 정하세요.",
  "The weights add up to 1, so γ is about −0.2. Two good weights do not put a point inside.":
    "가중치의 합은 1이므로 γ는 약 −0.2입니다. 가중치 둘이 괜찮다고 점이 안에 있는 것은 아닙니다.",
  "α is {0} and β is {1}.": "α는 {0}, β는 {1}입니다.",
};
