import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ray hits a triangle. The hit cuts it into three sub-triangles, whose shares of its area are 0.2, 0.5 and 0.3.":
    "반직선이 삼각형과 만납니다. 그 점은 삼각형을 넓이의 0.2, 0.5, 0.3인 세 조각으로 나눕니다.",
  "A ray hits the triangle's plane beyond edge ca, and misses the triangle.":
    "반직선이 변 ca 너머에서 삼각형의 평면과 만나고, 삼각형은 빗나갑니다.",
  "A ray passes exactly through edge bc, which counts as a hit.":
    "반직선이 변 bc를 정확히 지나갑니다. 이것도 명중입니다.",
  "A ray hits the back of a triangle, at the same weights.":
    "반직선이 같은 가중치의 자리에서 삼각형의 뒷면과 만납니다.",
  "A ray points away from a triangle that its line would hit.":
    "직선이라면 만났을 삼각형에서 멀어지는 반직선.",
  "A ray that hits a triangle, to be made to miss.": "삼각형과 만나고 있어서 빗나가게 해야 하는 반직선.",
  "A faulty test asks only that β and γ are each between 0 and 1. Fool it: aim a miss that it calls a hit.":
    "잘못된 판정은 β와 γ가 각각 0과 1 사이인지만 봅니다. 빗나가는데도 명중이라고 답하게 겨누세요.",
  "Without β + γ ≤ 1, which is α ≥ 0, the triangle becomes a parallelogram.":
    "β + γ ≤ 1, 곧 α ≥ 0이 없으면 삼각형은 평행사변형이 됩니다.",
  "That is a real hit.": "그것은 진짜 명중입니다.",
  "The ray must cross the triangle’s plane.": "반직선이 삼각형의 평면을 지나야 합니다.",
  "β is out of range, so the faulty test sees this miss.":
    "β가 범위를 벗어나므로 잘못된 판정도 빗나감을 알아챕니다.",
  "γ is out of range, so the faulty test sees this miss.":
    "γ가 범위를 벗어나므로 잘못된 판정도 빗나감을 알아챕니다.",
};
