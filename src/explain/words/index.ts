// Every word of the explanations is in this folder, as whole sentences. A step has a `title`, and a sentence
// for each way that it can turn out. {A} and {B} are the names of the method's first and second shape, other
// {slots} are filled by the step, *x* is a variable, *x@A* one in A's colour, and [text] takes the verdict's
// colour. The keys are public: add to them, and never rename one.
import { section, type Spoken } from "../../messages/section.ts";
import * as axes from "./axes.ts";
import * as closest from "./closest.ts";
import * as convex from "./convex.ts";
import { flat } from "./flat.ts";
import { limits } from "./limits.ts";
import * as lines from "./lines.ts";
import * as meshes from "./meshes.ts";
import * as planes from "./planes.ts";
import * as rays from "./rays.ts";
import { LABELS, METHOD_TITLES, NAMES } from "./shared.ts";
import * as triangles from "./triangles.ts";

/** What the textbook methods say. */
export const EXPLAIN = section("explain", {
  titles: METHOD_TITLES,
  names: NAMES,
  labels: LABELS,
  footnote: "Numbers are shown rounded.",
  ...closest,
  ...planes,
  ...rays,
  ...lines,
  ...triangles,
  ...axes,
  ...meshes,
  ...convex,
  limits,
  flat,
});

export type Words = Spoken<typeof EXPLAIN.english>;
