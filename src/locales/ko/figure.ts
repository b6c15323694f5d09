import type { FIGURE } from "../../figure/words.ts";
import type { Translation } from "../../messages/section.ts";

export const figure: Translation<typeof FIGURE> = {
  description: "3D 그림",
  noWebGL:
    "이 브라우저는 WebGL을 지원하지 않고, WebGL 없이 그리는 코드도 불러오지 못했습니다. 숫자는 그대로 쓸 수 있습니다.",
  play: "재생",
  pause: "일시 정지",
  numbers: "숫자 편집",
  reset: "초기화",
  savePicture: "그림 저장",
  saveSvg: "SVG로 저장",
  save: "PNG로 저장",
  notSaved: "그림을 저장하지 못했습니다: {error}",
  fullScreen: "전체 화면",
  flatCompass: "보기: 화살표 키로 이동하고, 더하기와 빼기 키로 확대·축소합니다",
  compass: "카메라: 화살표 키로 돌리고, Shift와 화살표 키로 옮기고, 더하기와 빼기 키로 확대·축소합니다",
  loadingSteps: "풀이 단계를 불러오는 중…",
  stepsNotLoaded: "풀이 단계를 불러오지 못했습니다.",
  tryAgain: "다시 시도",
  hint: {
    mouse: "Ctrl + 스크롤이나 핀치로 확대",
    mouseDrag: "도형 끌기 · Ctrl + 스크롤이나 핀치로 확대",
    touch: "두 손가락으로 회전·확대",
    touchDrag: "도형 끌기 · 두 손가락으로 회전·확대",
  },
};
