import type { Shape } from "../../src/geometry/index.ts";
import { useShape } from "../../src/index.ts";
import type { Mistake } from "./mistake.ts";

/** An exhibit's two shapes as they now are. A hull or a mesh must be asked for by its kind. */
export function usePair({ preset }: Mistake): [Shape | null, Shape | null] {
  const [a, b] = Object.entries(preset.shapes);
  return [useShape(a![0], a![1].kind), useShape(b![0], b![1].kind)];
}
