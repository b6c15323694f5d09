import type { Vec3 } from "../../../geometry/vector.ts";
import type { Fields } from "../../../scene/member.ts";
import { TAGS } from "../../../shapes/names.ts";
import { descriptionOf, isCrowded, type SavedScene } from "../scene.ts";
import { figureFile, type Part } from "../../../live/write.ts";

/** The children of the scene's `<Figure>`. */
export function partsOf(scene: SavedScene, draggable?: true): Part[] {
  const parts = scene.shapes.map(({ id, kind, label, color, fields }): Part => [
    TAGS[kind],
    { id, label, color, ...fields, draggable },
  ]);
  if (scene.marks?.length) parts.push(["Marks", { marks: scene.marks }]);
  if (scene.explain) parts.push(["Explanation", { between: scene.explain, step: scene.step }]);
  return parts;
}

/** A React file that draws the scene. */
export const jsxOf = (scene: SavedScene): string =>
  `${figureFile({ description: descriptionOf(scene), camera: scene.camera }, partsOf(scene, isCrowded(scene) ? undefined : true))}\n`;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** Braces too, which the template language of a site generator would run. */
export const escaped = (text: string): string =>
  text.replace(/[&"<>{}\t\n\r]/g, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);

type Attributes = Readonly<Record<string, string | Fields[string] | true | undefined>>;

function openingTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const attribute = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [value === true ? attribute : `${attribute}="${escaped([value].flat(2).join(" "))}"`];
  });
  return `<tangency-${name} ${written.join(" ")}>`;
}

const child = (name: string, attributes: Attributes): string =>
  `  ${openingTag(name, attributes)}</tangency-${name}>`;

interface HtmlOptions {
  /** Nothing can be dragged, and the figure adds no marks of its own. */
  readonly isStill?: boolean;
  /** Makes the explained pair a sweep. */
  readonly move?: Vec3;
}

/** Custom elements that draw the scene, on a page that loads `tangency/element`. */
export function htmlOf(scene: SavedScene, { isStill, move }: HtmlOptions = {}): string {
  const { shapes, explain, step, camera, marks = [], trace = [] } = scene;
  const movable = isStill || isCrowded(scene) ? undefined : true;
  const between = explain?.some((id) => /[\s,[]/.test(id)) ? JSON.stringify(explain) : explain?.join(" ");
  return [
    openingTag("figure", {
      description: descriptionOf(scene),
      cameraPosition: camera?.position,
      cameraTarget: camera?.target,
      marks: isStill ? "false" : undefined,
    }),
    ...shapes.map(({ id, kind, label, color, fields }) =>
      child(kind, { name: id, label, color, ...fields, movable }),
    ),
    ...(marks.length + trace.length > 0 ? [child("marks", { marks: JSON.stringify(marks) })] : []),
    ...(between
      ? [move ? child("sweep", { between, move, steps: true }) : child("explanation", { between, step })]
      : []),
    "</tangency-figure>\n",
  ].join("\n");
}
