import type { LIVE } from "../../live/words.ts";
import type { Translation } from "../../messages/section.ts";

export const live: Translation<typeof LIVE> = {
  name: "그림과 그 코드",
  code: "그림의 코드",
  language: "JSX",
  keys: "숫자를 끌거나 Alt + ↑ ↓로 바꾸기 · Esc 다음 Tab으로 편집기에서 나가기",
  reset: "코드 초기화",
  line: "{number}행:",
};
