import { messageOf } from "../../../drawing/problems.ts";
import { withAngles } from "../../../live/rewrite.ts";
import { Mistake, spanOf, type Tag } from "../../../live/tag.ts";
import { VOCABULARY } from "../../../live/vocabulary.ts";
import { idMaker, MOST_SHAPES, type SavedScene, type SceneShape } from "../scene.ts";
import { readMarks, readPose, readShape, readStep } from "./readScene.ts";

/** Props that a scene has no place for. To pass over one would be to drop it from the next save. */
const NOT_KEPT =
  /^(passive|body|codeLanguage|height|plane|steps|shared|panel|reveal|readout|grid|transition)$/;

/** The scene of a figure's JSX, and the tag of each of its shapes. */
export function sceneOf(figure: Tag): { scene: SavedScene; tags: Tag[] } {
  const newId = idMaker(figure.children.map(({ props }) => props.id));
  const [shapes, tags]: [SceneShape[], Tag[]] = [[], []];
  let rest: Omit<SavedScene, "shapes"> = {};

  function take(tag: Tag): void {
    const { name, props } = tag;
    const { kind } = VOCABULARY.get(name)!;
    if (kind && kind !== "triangleMesh") {
      if (shapes.length === MOST_SHAPES)
        throw new Error(`A scene holds at most ${MOST_SHAPES.toLocaleString("en")} shapes.`);
      const { draggable: _draggable, controlled: _controlled, ...data } = props;
      shapes.push(readShape({ kind, ...withAngles(kind, data) }, newId));
      tags.push(tag);
    } else if (name === "Figure")
      rest = { description: props.description as string | undefined, camera: readPose(props.camera) };
    else if (name === "Marks" && !rest.marks) rest = { ...rest, marks: readMarks(props.marks, "marks") };
    else if (name === "Explanation" && !rest.explain)
      rest = {
        ...rest,
        explain: props.between as [string, string],
        step: readStep(props.step, props.between),
      };
    else
      throw new Error(
        `A scene has no place for this <${name}>. It holds convex shapes, one <Explanation> and one <Marks>.`,
      );
  }

  for (const tag of [figure, ...figure.children]) {
    const stray = Object.keys(tag.props).find(
      (prop) => NOT_KEPT.test(prop) || (prop === "marks" && tag === figure),
    );
    if (stray) throw new Mistake(spanOf(tag, stray), `A scene has no place for ${stray}.`);
    try {
      take(tag);
    } catch (error) {
      throw new Mistake(tag, messageOf(error));
    }
  }
  return { scene: { ...rest, shapes }, tags };
}
