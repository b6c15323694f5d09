import { tex as exactTex } from "../../explain/index.ts";
import type { Vec3 } from "../../vector.ts";
import { NOISE } from "./numbers.ts";

const clean = (value: number): number => (Math.abs(value) <= NOISE ? 0 : value);

/** The library's `tex`, which has no scene to tell rounding error by. Here it reads as 0. */
export const tex = (source: TemplateStringsArray, ...values: (number | Vec3 | string)[]): string =>
  exactTex(
    source,
    ...values.map((value): number | Vec3 | string => {
      if (typeof value === "string") return value;
      return typeof value === "number" ? clean(value) : [clean(value[0]), clean(value[1]), clean(value[2])];
    }),
  );
