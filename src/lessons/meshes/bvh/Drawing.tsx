import { useMemo, type ReactNode } from "react";
import { point, polygon, segment, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { boxOf, triangleOf } from "../../../explain/routines/tree.ts";
import { edgesOfBox } from "../../../geometry/box.ts";
import type { Ray, TriangleMesh as Model } from "../../../geometry/index.ts";
import { Marks, TriangleMesh } from "../../../index.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { useModel } from "../own-model/OwnModel.tsx";
import { descend, nodesAt } from "./descend.ts";
import { KNOT } from "./knot.ts";
import { levelOf, rayOf } from "./scene.ts";

const PALETTE = [1, 2, 3, 4].map((i) => `var(--tg-shape-${i})`);
/** From this level on, thinner lines keep the boxes apart. */
const CROWDED = 3;

/** Every box of a level, with its triangles in its colour. */
function Level({ model, level }: { model: Model; level: number }): ReactNode {
  const { marks, parts } = useMemo(() => {
    const nodes = nodesAt(model, level);
    const line = level >= CROWDED ? thin : segment;
    return {
      marks: nodes.flatMap((node, i) =>
        edgesOfBox(boxOf(model, node)).map(([start, end]) => ({
          ...line(start, end, "ink"),
          color: PALETTE[i % PALETTE.length],
        })),
      ),
      parts: PALETTE.map((_, color) =>
        nodes
          .filter((_, i) => i % PALETTE.length === color)
          .flatMap(({ triangles }) => triangles.flatMap((t) => [3 * t, 3 * t + 1, 3 * t + 2])),
      ),
    };
  }, [model, level]);
  return (
    <>
      {parts.map(
        (indices, i) =>
          indices.length > 0 && (
            <TriangleMesh key={i} vertices={model.vertices} indices={indices} color={PALETTE[i]} passive />
          ),
      )}
      <Marks marks={marks} />
    </>
  );
}

function descentMarks(ray: Ray, model: Model, level: number): Mark[] {
  const { nearest, boxes, tested } = descend(ray, model);
  return [
    ...boxes
      .filter((test) => test.level === level)
      .flatMap(({ box, opened }) =>
        edgesOfBox(box).map(([start, end]) =>
          opened ? segment(start, end, "b") : thin(start, end, "muted"),
        ),
      ),
    ...tested.map((index) => {
      const { a, b, c } = triangleOf(model, index);
      return polygon([a, b, c], index === nearest?.triangle ? "hit" : "ink");
    }),
    ...(nearest ? [point(nearest.point, "hit")] : []),
  ];
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const model = useModel(KNOT);
  const ray = rayOf(scene);
  if (!ray) return <Level model={model} level={levelOf(scene)} />;
  return (
    <>
      <TriangleMesh vertices={model.vertices} color={COLORS.muted} passive />
      <Marks marks={descentMarks(ray, model, levelOf(scene))} />
    </>
  );
}
