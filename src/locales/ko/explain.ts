import type { EXPLAIN } from "../../explain/words/index.ts";
import type { Translation } from "../../messages/section.ts";

export const explain: Translation<typeof EXPLAIN> = {
  titles: {
    "squared-distance": "거리의 제곱",
    clamp: "클램프로 찾는 가장 가까운 점",
    "clamp-in-own-frame": "상자의 좌표계에서 클램프하기",
    "signed-distance": "부호 있는 거리",
    "closest-on-triangle": "먼저 평면, 다음은 가중치",
    "closest-on-line": "직선 위의 가장 가까운 점",
    intervals: "세 구간",
    "projected-radius": "투영 반지름",
    "crossed-normals": "법선의 외적",
    "sides-of-plane": "평면의 양쪽",
    "separating-axes": "분리축",
    "plane-hit": "t 구하기",
    "barycentric-hit": "먼저 평면과의 교점, 다음은 가중치",
    "two-roots": "두 근",
    slabs: "슬랩",
    "closest-of-lines": "두 직선의 가장 가까운 점",
    "closest-feature": "가장 가까운 끝점이나 모서리",
  },
  nouns: {
    point: "점",
    segment: "선분",
    ray: "반직선",
    plane: "평면",
    triangle: "삼각형",
    sphere: "구",
    capsule: "캡슐",
    aabb: "상자",
    obb: "상자",
  },
  names: { alone: "{noun}", lettered: "{noun} {letter}" },
  centres: { A: "{A}의 중심", B: "{B}의 중심" },
  footnotes: {
    rounded: "slack은 부동소수점 오차를 감안한 여유입니다. 숫자는 반올림해 표시합니다.",
    pointAsSphere: "slack은 부동소수점 오차를 감안한 여유입니다. 점은 반지름이 0인 구입니다.",
  },
};
