export const ko = {
  "Two spheres whose centres are farther apart than their radii reach.":
    "중심 사이가 두 반지름의 합보다 먼 두 구.",
  "Two spheres that share one point.": "한 점을 공유하는 두 구.",
  "Two spheres whose surfaces cross in a circle.": "표면이 원에서 만나는 두 구.",
  "A small sphere wholly inside a large one.": "큰 구 안에 완전히 들어 있는 작은 구.",
  "Two spheres whose squared distance, 5, is enough to show that they are apart.":
    "거리의 제곱인 5만으로도 떨어져 있음을 알 수 있는 두 구.",
  "Two spheres, to be placed where a faulty test gets them wrong.":
    "잘못된 판정이 틀리는 곳에 놓아야 하는 두 구.",
  "A hasty test squares each radius before adding them. Place the spheres where its answer is wrong.":
    "성급한 판정은 반지름을 각각 제곱한 뒤 더합니다. 그 답이 틀리는 곳에 두 구를 놓으세요.",
  "They meet, and it says they do not. It drops twice the product of the radii: add first, then square.":
    "만나는데도 아니라고 합니다. 두 반지름의 곱의 두 배를 빠뜨린 것입니다. 먼저 더하고 제곱하세요.",
  "They are apart, and the hasty test says so too.": "떨어져 있고, 성급한 판정도 그렇게 답합니다.",
  "They overlap so deeply that even the hasty test notices.": "너무 깊이 겹쳐서 성급한 판정도 알아챕니다.",
};
