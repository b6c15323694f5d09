"use client";
import type { ReactNode } from "react";
import type { Triangle as TriangleShape } from "../../geometry/index.ts";
import { Triangle } from "../../index.ts";

interface FacetsProps {
  triangles: readonly TriangleShape[];
  color: string;
}

/** A mesh as scenery. */
export const Facets = ({ triangles, color }: FacetsProps): ReactNode =>
  triangles.map(({ a, b, c }, i) => <Triangle key={i} a={a} b={b} c={c} color={color} passive />);
