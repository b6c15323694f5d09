import type { Shape } from "../geometry/shapes.ts";
import type { Member } from "../scene/member.ts";
import type { Registry } from "../scene/Registry.ts";
import { Brush, type Detail } from "./Brush.ts";
import { drawShape } from "./drawShape.ts";
import { ballOf } from "./extent.ts";
import type { Painter, Region } from "./painter.ts";
import { asRoundedBox, type RoundedBox } from "./solids.ts";
import { TONES } from "./tones.ts";

type Drawn = Member & { readonly shape: Shape };

/** From this many shapes on, a hit shows by colour alone; from this many of one kind, solids are opaque. */
const CROWD = 100;
/** So many in a crowd may stand out, and be drawn in full. */
const MOST_IN_FULL = 16;

/** Solids that would cover their scene this many times over are a heap. Filled, nearly all would be hidden. */
const HEAP = 100;

/** Thousands of glass solids are a fog. But one that the reader drags, or that holds the rest, must be clear. */
function detailIn(members: readonly Drawn[], region: Region): (member: Drawn) => Detail {
  if (members.length < CROWD) return () => "full";
  const counts = new Map<string, number>();
  const [large, draggable]: [Drawn[], Drawn[]] = [[], []];
  let covered = 0;
  for (const member of members) {
    const share = (ballOf(member.shape)?.radius ?? 0) / region.radius;
    counts.set(member.shape.kind, (counts.get(member.shape.kind) ?? 0) + 1);
    covered += Math.min(1, share * share);
    if (share > 1 / 4) large.push(member);
    if (member.editor) draggable.push(member);
  }
  const inFull = new Set([large, draggable].flatMap((some) => (some.length <= MOST_IN_FULL ? some : [])));
  const simple = covered > HEAP ? "outline" : "plain";
  return (member) => (counts.get(member.shape.kind)! < CROWD || inFull.has(member) ? "full" : simple);
}

const solidsMeeting = (id: string, registry: Registry): RoundedBox[] =>
  registry.tracker.partners(id).flatMap((other) => asRoundedBox(registry.shape(other)!) ?? []);

/** Draws a canvas's shapes. Without `answers`, nothing shows which of them intersect. */
export function drawShapes(
  painter: Painter,
  members: Iterable<Member>,
  answers: Registry | null,
  lit: string | null,
): void {
  const drawn = [...members].filter((member): member is Drawn => member.shown && member.shape !== null);
  const crowded = drawn.length >= CROWD;
  const detailOf = detailIn(drawn, painter.region);
  for (const member of drawn) {
    const { id, shape, label, color } = member;
    const hit = answers !== null && answers.tracker.intersecting(id);
    const overlaps = hit && !crowded ? solidsMeeting(id, answers) : undefined;
    const brush = new Brush(
      painter,
      hit && crowded ? TONES.hit : color,
      id === lit ? "lit" : hit ? "intersecting" : "none",
      detailOf(member),
      overlaps,
    );
    drawShape(brush, shape, label, color);
  }
}
