import type { Mark } from "../../src/explain/marks.ts";
import type { Shape, Vec3 } from "../../src/geometry/index.ts";
import type { Say } from "../../src/lessons/frame/say.ts";
import type { LessonState, Preset } from "../../src/lessons/frame/types.ts";
import type { Moment } from "../../src/lessons/response/run.ts";

export type Version = "faulty" | "mended";

/** One exhibit: a faulty test and its mend, for the two shapes of its preset. */
export interface Mistake<A extends Shape = Shape, B extends Shape = Shape> {
  /** The module in code/, and its text. */
  readonly code: { faulty(a: A, b: B): boolean; mended(a: A, b: B): boolean };
  readonly source: string;
  /** A scene on which the two disagree. */
  readonly preset: Preset;
  /** What is wrong, and what to drag to see more of it. */
  readonly fault: string;
  /** Why the mend works. */
  readonly mend: string;
  /** The numbers that the faulty test sees in this scene. */
  evidence(a: A, b: B, say: Say): string;
  /** A drawing of what the faulty test believes. */
  marks?(a: A, b: B, say: Say): Mark[];
  /** Whether the marks stand in place of the figure's own gap or way out, which would crowd them. */
  readonly marksAlone?: true;
  /** Drags go in steps of this length, where the mistake shows only at exact places. */
  readonly snap?: number;
  /** The power of ten that lengths are near, if not 1. */
  readonly scale?: number;
}

/** A mistake that shows only in motion: the lessons' solver runs with the faulty part, and beside it with the mend. */
export interface MotionMistake extends Pick<Mistake, "source" | "preset" | "fault" | "mend"> {
  run(scene: LessonState, version: Version): Moment[];
  /** What has come of a run, and whether that is as it should be. */
  judge(run: readonly Moment[], say: Say): { word: string; isRight: boolean; evidence: string };
  /** How far from the faulty run the mended one is drawn. */
  readonly apart: Vec3;
  /** Where the faulty run's name stands. */
  readonly caption: Vec3;
}

/** The colour of all that exists only for the faulty test. */
export const PHANTOM = { tone: "cornerA" } as const;

/** The function called `name`, cut from a module's text. */
export function listingOf(source: string, name: string): string {
  const listing = new RegExp(`^export (function ${name}\\(.*?^}$)`, "ms").exec(
    source.replaceAll("\r", ""),
  )?.[1];
  if (!listing) throw new Error(`The source has no function called ${name}.`);
  return listing;
}

/** The lines of one listing, counted from 1, that the other lacks. Their first lines differ only in name. */
export function changedLines(listing: string, other: string): number[] {
  const shared = new Set(other.split("\n"));
  return listing.split("\n").flatMap((line, i) => (i === 0 || shared.has(line) ? [] : [i + 1]));
}
