import { byKind } from "../geometry/kinds.ts";
import type { Kind } from "../geometry/shapes.ts";
import { section } from "../messages/section.ts";

const isAcronym = (kind: Kind): boolean => kind === "aabb" || kind === "obb";

/** Each kind's component. */
export const TAGS = byKind((kind) =>
  isAcronym(kind) ? kind.toUpperCase() : kind.charAt(0).toUpperCase() + kind.slice(1),
);

/** What a sentence calls each kind. */
export const NOUNS = byKind((kind) =>
  isAcronym(kind) ? TAGS[kind] : kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
);

/** The names of shapes that have neither a label nor an id. */
export const SHAPES = section("shapes", NOUNS);
