import type { EDITING } from "../../interaction/words.ts";
import type { Translation } from "../../messages/section.ts";

export const editing: Translation<typeof EDITING> = {
  handles: {
    move: "{name} 옮기기",
    moveStart: "{name}의 시작점 옮기기",
    moveEnd: "{name}의 끝점 옮기기",
    moveCorner: "{name}의 꼭짓점 {part} 옮기기",
    resize: "{name} 크기 바꾸기",
    resizeSide: "{name}의 {part} 방향 크기 바꾸기",
    turn: "{name} 돌리기",
    aim: "{name} 방향 바꾸기",
  },
  help: "끌거나 화살표 키, Page Up, Page Down을 누르세요. Shift를 함께 누르면 더 크게 움직입니다.",
  fields: {
    position: "위치",
    start: "시작점",
    end: "끝점",
    origin: "시작점",
    direction: "방향",
    normal: "법선",
    distance: "거리",
    center: "중심",
    radius: "반지름",
    halfSize: "절반 크기",
    min: "최솟값",
    max: "최댓값",
    rotation: "회전",
  },
  inRadians: "{field} (라디안)",
  number: "{name}의 {field}",
  coordinate: "{name}의 {field} {axis}",
  refusals: {
    notNumber: "“{text}”은(는) 숫자가 아닙니다.",
    comma: "“{text}”은(는) 숫자가 아닙니다. 소수점에는 마침표를 쓰세요.",
    negative: "{field}은(는) 음수일 수 없습니다.",
    zero: "{field}은(는) 영벡터일 수 없습니다.",
    huge: "{field}은(는) ±1e15 이내여야 합니다.",
    reversed: "최솟값은 최댓값보다 클 수 없습니다.",
    change: "{name}을(를) 바꿀 수 없습니다: {reason}",
  },
};
