import type { CONTROLS } from "../../controls/words.ts";
import type { Translation } from "../../messages/section.ts";

export const controls: Translation<typeof CONTROLS> = {
  challenge: "도전 과제.",
  solved: "해결했습니다.",
  notYet: "아직 아닙니다.",
  badShape: "도형에 쓸 수 없는 숫자가 있습니다.",
  noDirection: "(0, 0, 0)은 방향이 없으므로 도형은 처음의 방향을 유지합니다.",
  scrub: "조절할 수 있는 숫자",
  scrubHelp: "좌우로 끌거나 화살표 키를 쓰세요.",
};
