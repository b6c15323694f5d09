import { hitsOf } from "../../scene/hooks.ts";
import type { Member } from "../../scene/member.ts";
import type { Registry } from "../../scene/Registry.ts";
import { meets, misses, type Finding, type Subject } from "./finding.ts";
import { measure } from "./measure.ts";
import { verdictOf } from "./verdict.ts";

export type IdPair = readonly [string, string];

type Tested = Member & Subject;

const tested = (registry: Registry): Tested[] =>
  registry.members().filter((member): member is Tested => member.shape !== null && !member.passive);

const apartBodies = (a: Member, b: Member): boolean => a.body === undefined || a.body !== b.body;

/** The pair that a figure is about: the one being explained, its only one, or a lone ray and its first hit. */
export function mainPair(registry: Registry, explained: IdPair | undefined): IdPair | null {
  if (explained?.every((id) => registry.shape(id))) return explained;
  const members = tested(registry);
  const [a, b] = members;
  if (a && b && members.length === 2) return apartBodies(a, b) ? [a.id, b.id] : null;
  const ray = loneRay(registry, members);
  const first = ray && hitsOf(registry, ray.id)[0];
  return first ? [ray.id, first.id] : null;
}

/** The scene's one ray, if nothing but it intersects anything. */
function loneRay(registry: Registry, members: readonly Tested[]): Tested | undefined {
  const [ray, another] = members.filter(({ shape }) => shape.kind === "ray");
  return ray && !another && registry.tracker.partners(ray.id).length === registry.tracker.count()
    ? ray
    : undefined;
}

/** Two unnamed shapes of one kind must still be told apart. */
function distinct(a: Subject, b: Subject): [Subject, Subject] {
  return a.name === b.name
    ? [
        { shape: a.shape, color: a.color, name: `${a.name} 1` },
        { shape: b.shape, color: b.color, name: `${b.name} 2` },
      ]
    : [a, b];
}

const subjects = (registry: Registry, [a, b]: IdPair): [Subject, Subject] =>
  distinct(registry.member(a) as Tested, registry.member(b) as Tested);

/** The readout for a whole scene. */
export function summarise(registry: Registry, explained: IdPair | undefined): Finding {
  const pair = mainPair(registry, explained);
  const between = pair && measure(registry, ...pair);
  if (between) return verdictOf(...subjects(registry, pair), between, registry.flat);

  const members = tested(registry);
  const [first] = members;
  if (!first || !members.some((other) => other !== first && apartBodies(first, other))) {
    return { outcome: "none" };
  }
  const meeting = registry.tracker.count();
  if (meeting === 0) {
    const ray = loneRay(registry, members);
    return ray
      ? misses("miss", "rayHitsNothing", { a: ray })
      : misses("separate", "noneMeet", { count: members.length });
  }
  const detail = (["onePair", "twoPairs", "threePairs"] as const)[meeting - 1];
  // Only a count, so that a crowd's pairs are never listed.
  if (!detail) return meets("intersecting", "manyPairs", { count: meeting });
  const named = registry.pairs().flatMap(({ a, b }) => subjects(registry, [a, b]));
  return meets("intersecting", detail, Object.fromEntries(named.map((one, i) => ["abcdef".charAt(i), one])));
}
