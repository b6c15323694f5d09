import { expect, test } from "vitest";
import { flatContact, flatten } from "../../src/geometry/flat.ts";
import * as g from "../../src/geometry/index.ts";

const NORMAL = [0, 0, 1];

test("the shadow of a tilted box answers as the hull of its corners does", () => {
  let count = 0;
  const any = (most) => most * Math.sin(++count * count);
  const vector = (most) => [any(most), any(most), any(most)];
  // Some sides are 0, so that some shadows collapse.
  const box = () =>
    g.obb({
      center: vector(2),
      halfSize: vector(1.5).map((half) => Math.max(0, half + 0.8)),
      rotation: vector(3),
    });
  const others = [
    box,
    () => g.point({ position: vector(2) }),
    () => g.sphere({ center: vector(2), radius: 0.5 }),
    () => g.segment({ start: vector(3), end: vector(3) }),
    () => g.triangle({ a: vector(3), b: vector(3), c: vector(3) }),
    () => g.aabb({ center: vector(2), halfSize: [1, 0.5, 1] }),
    () => g.hull({ points: [1, 2, 3, 4, 5].map(() => vector(2)) }),
    () => g.plane({ normal: vector(1), distance: any(1) }),
    () => g.ray({ origin: vector(3), direction: vector(1) }),
  ];
  const verdicts = new Set();
  for (let i = 0; i < 1800; i++) {
    const shadow = flatten(box(), NORMAL);
    const built = g.hull({ points: shadow.points, position: shadow.position });
    const other = flatten(others[i % others.length](), NORMAL);
    expect(shadow.surface.edges).toHaveLength(built.surface.edges.length);
    verdicts.add(g.intersects(built, other));
    expect(g.intersects(shadow, other)).toBe(g.intersects(built, other));
    expect(flatContact(shadow, other, NORMAL).distance).toBeCloseTo(
      flatContact(built, other, NORMAL).distance,
      8,
    );
    if (other.kind === "ray")
      expect(g.raycast(other, shadow)?.distance ?? -1).toBeCloseTo(
        g.raycast(other, built)?.distance ?? -1,
        8,
      );
  }
  expect(verdicts.size).toBe(2);
});
