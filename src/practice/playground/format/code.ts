import type { Fields } from "../../../scene/member.ts";
import { TAGS } from "../../../shapes/names.ts";
import { descriptionOf, isCrowded, type SavedScene } from "../scene.ts";
import { figureFile, type Tag } from "./jsx.ts";

/** A React file that draws the scene. */
export function jsxOf(scene: SavedScene): string {
  const draggable = isCrowded(scene) ? undefined : true;
  const children = scene.shapes.map(({ id, kind, label, color, fields }): Tag => [
    TAGS[kind],
    { id, label, color, ...fields, draggable },
  ]);
  if (scene.explain) children.push(["Explanation", { between: scene.explain, step: scene.step }]);
  return `${figureFile({ description: descriptionOf(scene), camera: scene.camera }, children)}\n`;
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** Braces too, which the template language of a site generator would run. */
const escaped = (text: string): string =>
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

/** Custom elements that draw the scene, on a page that loads `tangency/element`. */
export function htmlOf(scene: SavedScene): string {
  const { shapes, explain, step, camera } = scene;
  const movable = isCrowded(scene) ? undefined : true;
  const between = explain?.some((id) => /[\s,[]/.test(id)) ? JSON.stringify(explain) : explain?.join(" ");
  return [
    openingTag("figure", {
      description: descriptionOf(scene),
      cameraPosition: camera?.position,
      cameraTarget: camera?.target,
    }),
    ...shapes.map(({ id, kind, label, color, fields }) =>
      child(kind, { name: id, label, color, ...fields, movable }),
    ),
    ...(between ? [child("explanation", { between, step })] : []),
    "</tangency-figure>\n",
  ].join("\n");
}
