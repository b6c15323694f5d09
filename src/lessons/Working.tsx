"use client";
import type { ReactNode } from "react";
import { formatNumber, formatVector } from "../explain/format.ts";
import { Formula } from "../figure/explanation/Formula.tsx";
import type { Vec3 } from "../geometry/vector.ts";
import { NOISE } from "./noise.ts";

function inTex(value: number | Vec3 | string): string {
  if (typeof value === "string") return value;
  const text = typeof value === "number" ? formatNumber(value, NOISE) : formatVector(value, NOISE);
  return `{${text.replaceAll("−", "{-}")}}`;
}

/** TeX with numbers and vectors rounded for reading. A backslash is written once. */
export const tex = (texts: TemplateStringsArray, ...values: (number | Vec3 | string)[]): string =>
  String.raw(texts, ...values.map(inTex));

/** A calculation with the scene's own numbers, a row for each step. */
export function Working({ rows }: { rows: readonly string[] }): ReactNode {
  return rows.map((row, i) => (
    <div key={i} className="tangency-formula-row">
      <Formula tex={row} />
    </div>
  ));
}
