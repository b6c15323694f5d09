import type { SceneProps } from "../../src/lessons/types.ts";
import { flatten } from "../../src/lessons/values.ts";
import type { Fields } from "../../src/scene/member.ts";
import type { ShapeProps } from "../../src/shapes/props.ts";

/** The props by which a drag of the shape `id` changes its flat values. Controls hear when it ends. */
export const writeBack = (id: string, set: SceneProps["set"]): ShapeProps<Fields> => ({
  onChange: (fields) => set(flatten(id, fields), true),
  onChangeEnd: (fields) => set(flatten(id, fields)),
});
