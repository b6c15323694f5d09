import type { READOUT } from "../../figure/readout/words.ts";
import type { Translation } from "../../messages/section.ts";

export const readout: Translation<typeof READOUT> = {
  verdicts: {
    separate: "떨어짐",
    outside: "외부",
    parallel: "평행",
    miss: "빗나감",
    hit: "명중",
    touching: "접함",
    meeting: "만남",
    crossing: "가로지름",
    overlapping: "겹침",
    inside: "내부",
    coincident: "일치",
    intersecting: "교차",
  },
  details: {
    apart: "{a}과(와) {b}은(는) {size}만큼 떨어져 있습니다.",
    sameShape: "{a}과(와) {b}은(는) 같은 도형입니다.",
    whollyInside: "{a}은(는) {b} 안에 완전히 들어 있습니다.",
    justTouch: "{a}과(와) {b}은(는) 딱 맞닿아 있습니다.",
    sharePoint: "{a}과(와) {b}은(는) 적어도 한 점을 공유합니다.",
    wayOut: "{a}과(와) {b}을(를) 떼어 놓는 최소 이동 거리는 {size}입니다.",

    pointAway: "{a}은(는) {b}에서 {size}만큼 떨어져 있습니다.",
    pointInside: "{a}은(는) {b} 안에 있고, 표면까지의 거리는 {size}입니다.",
    samePoint: "{a}과(와) {b}은(는) 같은 점입니다.",
    pointInTriangle: "{a}은(는) {b} 안에 있습니다. 변도 안으로 칩니다.",
    pointOnSurface: "{a}은(는) {b}의 표면에 있습니다.",
    pointOn: "{a}은(는) {b} 위에 있습니다.",

    rayParallel: "{a}은(는) {b}과(와) 평행하고, {size}만큼 떨어져 있습니다.",
    rayPointsAway: "{a}은(는) {b}에서 멀어지는 쪽을 향합니다.",
    rayMisses: "{a}은(는) {b}을(를) {size}만큼 빗나갑니다.",
    rayInPlane: "{a}은(는) {b} 위에 놓여 있으므로 t = 0에서 만납니다.",
    rayStartsInside: "{a}은(는) {b} 안에서 시작하므로 t = 0에서 만납니다.",
    rayStartsOn: "{a}은(는) {b} 위에서 시작하므로 t = 0에서 만납니다.",
    rayHits: "{a}은(는) t = {t}에서 {b}과(와) 만납니다.",
    rayGrazes: "{a}은(는) t = {t}에서 {b}을(를) 살짝 스칩니다.",
    rayHitsNothing: "{a}은(는) 아무것과도 만나지 않습니다.",

    planesParallel: "{a}과(와) {b}은(는) {size}만큼 떨어져 있어 만나지 않습니다.",
    samePlane: "{a}과(와) {b}은(는) 같은 평면입니다.",
    planesCross: "{a}과(와) {b}은(는) 한 직선에서 {degrees}°로 만납니다.",
    planeCuts: "{a}이(가) {b}을(를) {size} 깊이로 자릅니다.",
    inPlane: "{a}은(는) {b} 위에 놓여 있습니다.",
    touchesPlane: "{a}은(는) {b}에 딱 맞닿아 있습니다.",

    rayHitsTriangle: "{a}은(는) t = {t}에서 {b}의 {triangle}번 삼각형과 만납니다.",
    meetsTriangle: "{a}은(는) {b}의 표면과 {triangle}번 삼각형에서 만납니다.",
    sunkInMesh: "{a}은(는) {b}의 표면에 {triangle}번 삼각형에서 {size}만큼 파묻혀 있습니다.",
    meetUnmeasured: "{a}과(와) {b}은(는) 만납니다. 시간이 너무 오래 걸려 거리는 재지 않았습니다.",
    apartUnmeasured: "{a}과(와) {b}은(는) 만나지 않습니다. 시간이 너무 오래 걸려 거리는 재지 않았습니다.",
    noInside: "{a}은(는) {b}의 표면에서 {size}만큼 떨어져 있습니다. 메시에는 내부가 없습니다.",

    sweepHits: "{a}은(는) t = {t}에서 {b}에 처음 닿습니다.",
    sweepHitsTriangle: "{a}은(는) t = {t}에서 {b}의 {triangle}번 삼각형에 처음 닿습니다.",
    sweepStartsMeeting: "{a}은(는) 움직이기 전부터 {b}과(와) 만나므로 t = 0에서 닿습니다.",
    sweepMisses: "{a}은(는) {b}에 닿지 않고 끝까지 움직입니다.",

    noneMeet: "도형 {count}개 가운데 서로 만나는 것이 없습니다.",
    onePair: "한 쌍이 만납니다: {a}과(와) {b}.",
    twoPairs: "두 쌍이 만납니다: {a}과(와) {b}, {c}과(와) {d}.",
    threePairs: "세 쌍이 만납니다: {a}과(와) {b}, {c}과(와) {d}, {e}과(와) {f}.",
    manyPairs: "{count}쌍이 만납니다.",
  },
  marks: {
    gap: "틈 {size}",
    wayOut: "{a}이(가) 빠져나갈 거리: {size}",
  },
};
