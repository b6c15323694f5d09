import type { ADVANCEMENT } from "../../explain/sweep/words.ts";
import type { Translation } from "../../messages/section.ts";

export const advancement: Translation<typeof ADVANCEMENT> = {
  title: "보수적 전진",
  titles: {
    triangle: "삼각형을 하나씩 검사하기",
    advance: "t = {time}까지 전진하기",
    start: "처음부터 만남",
    touch: "t = {time}에서 첫 접촉",
    away: "틈이 줄지 않음",
    short: "닿기 전에 이동이 끝남",
  },
  sentences: {
    firstTriangle:
      "메시는 볼록하지 않을 수 있으므로 B의 삼각형을 하나씩 검사하고 가장 이른 접촉을 남깁니다. 다음은 A에 가장 먼저 닿는 {triangle}번 삼각형의 단계입니다.",
    nearestTriangle:
      "메시는 볼록하지 않을 수 있으므로 B의 삼각형을 하나씩 검사합니다. A에 닿는 것은 없습니다. 다음은 처음에 가장 가까운 {triangle}번 삼각형의 단계입니다.",
    advance:
      "B 전체가 최근접점을 지나는 평면 너머에 있으므로, 틈 d를 건너기 전에는 A에 닿을 수 없습니다. 틈은 이동 m의 법선 n 방향 성분인 속력 s로 줄어들므로 d / s만큼은 안전하게 전진할 수 있습니다.",
    start: "움직이기 전부터 A, B 사이에 틈이 없으므로 시간은 0입니다.",
    touch: "남은 틈이 없으므로 여기가 A, B의 첫 접촉입니다.",
    away: "A의 이동은 평면과 나란하거나 평면에서 멀어지고, B 전체는 그 평면 너머에 있습니다. 둘은 닿지 않습니다.",
    short: "A의 남은 이동으로는 평면까지의 틈을 건널 수 없습니다. B에 닿지 않습니다.",
  },
};
