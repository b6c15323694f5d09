import { radiusOf, verticesOf } from "../../geometry/core/coreOf.ts";
import { formatNumber } from "../../explain/format.ts";
import { contact, point, raycast, type Contact, type Ray, type Shape } from "../../geometry/index.ts";
import { TOLERANCE, toleranceFor } from "../../geometry/tolerance.ts";
import { cross, dot, length } from "../../geometry/vector.ts";

export interface Subject {
  readonly name: string;
  readonly color: string;
  readonly shape: Shape;
}

/** A sentence in pieces, so that each shape's name can take its colour. */
export type Sentence = readonly (string | Pick<Subject, "name" | "color">)[];

export interface Verdict {
  readonly outcome: "hit" | "miss" | "none";
  /** The part that is announced when it changes. */
  readonly word: string;
  readonly detail: Sentence;
}

export function say(texts: TemplateStringsArray, ...parts: (Subject | number)[]): Sentence {
  return texts.flatMap((text, i) => {
    const part = parts[i];
    if (part === undefined) return [text];
    return [text, typeof part === "number" ? formatNumber(part) : { name: part.name, color: part.color }];
  });
}

export const hit = (word: string, detail: Sentence): Verdict => ({ outcome: "hit", word, detail });
export const miss = (word: string, detail: Sentence): Verdict => ({ outcome: "miss", word, detail });

/** A flat figure has a contact of its own. */
type ContactOf = (a: Shape, b: Shape) => Contact;

const isSolid = ({ kind }: Shape): boolean => ["sphere", "capsule", "aabb", "obb"].includes(kind);

/** Whether all of `inner` is in `outer`: for convex shapes, whether each of its corners is, deep enough. */
export function contains(outer: Shape, inner: Shape, contactOf: ContactOf = contact): boolean {
  if (inner.kind === "ray" || inner.kind === "plane") return false;
  const depth = radiusOf(inner) - toleranceFor(outer, inner);
  return verticesOf(inner).every((position) => contactOf(outer, point({ position })).distance <= -depth);
}

/** What a teacher would say of a pair. */
export function verdictOf(a: Subject, b: Subject, between: Contact, contactOf: ContactOf = contact): Verdict {
  const either = (test: (shape: Shape) => boolean): [Subject, Subject] | null =>
    test(a.shape) ? [a, b] : test(b.shape) ? [b, a] : null;
  const withPoint = either(({ kind }) => kind === "point");
  const withRay = either(({ kind }) => kind === "ray");
  const withPlane = either(({ kind }) => kind === "plane");
  if (withRay) return ofRay(...withRay, between, contactOf);
  if (withPoint) return ofPoint(...withPoint, between);
  if (withPlane) return ofPlane(...withPlane, between);

  if (between.relation === "separate")
    return miss("Separate", say`${a} and ${b} are ${between.distance} apart.`);
  const [aInB, bInA] = [contains(b.shape, a.shape, contactOf), contains(a.shape, b.shape, contactOf)];
  if (aInB && bInA) return hit("Coincident", say`${a} and ${b} are the same shape.`);
  if (aInB || bInA)
    return hit("Inside", aInB ? say`${a} lies wholly inside ${b}.` : say`${b} lies wholly inside ${a}.`);
  // Within a plane, a triangle has an inside too.
  const solid = [a, b].some(
    ({ shape }) => isSolid(shape) || (contactOf !== contact && shape.kind === "triangle"),
  );
  if (between.relation === "touching") {
    // Flat shapes that share much are still at distance 0, so "just" would mislead.
    return solid
      ? hit("Touching", say`${a} and ${b} just touch.`)
      : hit("Meeting", say`${a} and ${b} share at least one point.`);
  }
  return hit(
    solid ? "Overlapping" : "Crossing",
    say`The shortest move that parts ${a} and ${b} is ${-between.distance}.`,
  );
}

function ofPoint(p: Subject, other: Subject, { relation, distance }: Contact): Verdict {
  const { kind } = other.shape;
  if (relation === "separate") {
    const word = isSolid(other.shape) || kind === "triangle" ? "Outside" : "Separate";
    return miss(word, say`${p} is ${distance} away from ${other}.`);
  }
  if (relation === "overlapping")
    return hit("Inside", say`${p} is inside ${other}, ${-distance} from its surface.`);
  if (kind === "point") return hit("Coincident", say`${p} and ${other} are the same point.`);
  if (kind === "triangle") return hit("Inside", say`${p} lies in ${other}; its edges count too.`);
  return hit(
    "Touching",
    isSolid(other.shape) ? say`${p} is on the surface of ${other}.` : say`${p} lies on ${other}.`,
  );
}

function ofRay(ray: Subject, other: Subject, { relation, distance }: Contact, contactOf: ContactOf): Verdict {
  const first = raycast(ray.shape as Ray, other.shape);
  const { direction, origin } = ray.shape as Ray;
  const level = other.shape.kind === "plane" && Math.abs(dot(direction, other.shape.normal)) <= TOLERANCE;
  if (!first) {
    if (level) return miss("Miss", say`${ray} runs parallel to ${other}, ${distance} away.`);
    if (other.shape.kind === "plane") return miss("Miss", say`${ray} points away from ${other}.`);
    return miss("Miss", say`${ray} misses ${other} by ${distance}.`);
  }
  if (level) return hit("Hit", say`${ray} lies in ${other}, so it hits at t = 0.`);
  if (first.distance === 0) {
    const inside = contactOf(other.shape, point({ position: origin })).relation === "overlapping";
    return hit(
      "Hit",
      inside
        ? say`${ray} starts inside ${other}, so it hits at t = 0.`
        : say`${ray} starts on ${other}, so it hits at t = 0.`,
    );
  }
  const grazes = relation === "touching" && isSolid(other.shape);
  return hit("Hit", [
    ...say`${ray} hits ${other} at t = ${first.distance}`,
    grazes ? ", just grazing it." : ".",
  ]);
}

function ofPlane(plane: Subject, other: Subject, { relation, distance }: Contact): Verdict {
  if (plane.shape.kind === "plane" && other.shape.kind === "plane") {
    if (relation === "separate")
      return miss("Parallel", say`${plane} and ${other} are ${distance} apart, and never meet.`);
    if (relation === "touching") return hit("Coincident", say`${plane} and ${other} are the same plane.`);
    const [m, n] = [plane.shape.normal, other.shape.normal];
    const degrees = (Math.atan2(length(cross(m, n)), Math.abs(dot(m, n))) * 180) / Math.PI;
    return hit("Crossing", say`${plane} and ${other} meet in a line, at ${degrees}°.`);
  }
  if (relation === "separate") return miss("Separate", say`${plane} and ${other} are ${distance} apart.`);
  if (relation === "overlapping") return hit("Crossing", say`${plane} cuts ${other}, ${-distance} deep.`);
  return hit(
    "Touching",
    contains(plane.shape, other.shape)
      ? say`${other} lies in ${plane}.`
      : say`${other} just touches ${plane}.`,
  );
}
