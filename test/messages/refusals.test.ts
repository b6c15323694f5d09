import { expect, test } from "vitest";
import { makeShape } from "../../src/geometry/makeShape.ts";
import { refusalOf } from "../../src/interaction/refusal.ts";
import { EDITING } from "../../src/interaction/words.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { translate } from "../../src/messages/section.ts";

test.each([
  ["sphere", { radius: -1 }, "반지름은 음수일 수 없습니다."],
  ["aabb", { halfSize: [1, -1, 1] }, "절반 크기는 음수일 수 없습니다."],
  ["ray", { origin: [0, 0, 0], direction: [0, 0, 0] }, "방향은 영벡터일 수 없습니다."],
  ["point", { position: [1e16, 0, 0] }, "위치는 ±1e15 이내여야 합니다."],
  ["sphere", { radius: Infinity }, "반지름은 ±1e15 이내여야 합니다."],
  ["aabb", { min: [2, 0, 0], max: [1, 1, 1] }, "최솟값은 최댓값보다 클 수 없습니다."],
])(
  "what a constructor refuses of a typed number reaches the reader in Korean: %s %j",
  (kind, fields, text) => {
    expect.assertions(1);
    try {
      makeShape(kind, fields);
    } catch (error) {
      expect(refusalOf(error, translate(EDITING, ko)).text).toBe(text);
    }
  },
);
