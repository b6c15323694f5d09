import type { STEPS } from "../../figure/explanation/words.ts";
import type { Translation } from "../../messages/section.ts";

export const steps: Translation<typeof STEPS> = {
  panel: "{title}: {a}과(와) {b}의 단계별 풀이",
  back: "이전",
  next: "다음",
  position: "{number} / {count}",
  play: "재생",
  pause: "정지",
  playLabel: "단계 재생",
  pauseLabel: "단계 재생 정지",
  lookThrough: "틈 사이로 보기",
  lookAcross: "축을 옆에서 보기",
  thisStep: "현재 단계",
  arrival: "{number}단계.",
  list: "단계",
  code: "코드",
  codeLabel: "이 방법의 코드",
  helpers: "보조 함수",
  copy: "복사",
  copyLabel: "코드 복사",
  copied: "복사됨",
  notCopied: "복사 실패",
  weights: "무게중심 좌표",
  weight: "{corner}의 {weight}",
  blend: "혼합색",
  noBlend: "혼합 없음",
};
