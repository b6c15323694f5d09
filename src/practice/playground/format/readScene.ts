import { plainProp } from "../../../drawing/plainProps.ts";
import { messageOf } from "../../../drawing/problems.ts";
import { checkColor } from "../../../drawing/tones.ts";
import { checkMarks } from "../../../explain/checkResult.ts";
import type { Mark } from "../../../explain/marks.ts";
import { quote, readPosition, refuse as refuseField } from "../../../geometry/fields.ts";
import { CONVEX_KINDS, INPUTS } from "../../../geometry/kinds.ts";
import { makeShape } from "../../../geometry/makeShape.ts";
import type { ConvexKind } from "../../../geometry/shapes.ts";
import { distance } from "../../../geometry/vector.ts";
import { fieldsAsGiven } from "../../../interaction/spelling.ts";
import { idMaker, MOST_SHAPES, type SavedScene, type SceneShape, type View } from "../scene.ts";
import { FORMAT, VERSION } from "./format.ts";

// Whatever this reads today, every later release must read too: see docs/playground.md.

const MOST_MARKS = 2000;

const FIRST_FIELDS = ["format", "version", "description", "shapes", "explain"];
const FIELDS_OF_VERSION = new Map<unknown, readonly string[]>([
  [1, FIRST_FIELDS],
  [2, [...FIRST_FIELDS, "step", "camera"]],
  [3, [...FIRST_FIELDS, "step", "camera", "anchor", "marks", "trace"]],
]);

type Data = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Other languages' JSON writers put `null` for what is absent. */
const present = (data: Data): Data =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null));

function refuse(field: string, rule: string, value: unknown): never {
  throw new Error(`${field} must be ${rule}, but is ${value === undefined ? "missing" : quote(value)}.`);
}

function optionalText(field: string, value: unknown): string | undefined {
  if (value !== undefined && typeof value !== "string") refuse(field, "text", value);
  return value || undefined;
}

/** People write "AABB" and "Sphere", as the buttons and the components do. */
function readKind(kind: unknown): ConvexKind {
  const name = typeof kind === "string" ? kind.trim().toLowerCase() : kind;
  return (
    CONVEX_KINDS.find((known) => known.toLowerCase() === name) ??
    refuseField("shape", "kind", `must be one of ${CONVEX_KINDS.join(", ")}`, kind)
  );
}

export function readShape(data: unknown, newId: (kind: ConvexKind) => string): SceneShape {
  if (!isObject(data)) refuse("it", "an object", data);
  const { id, kind, label, color, ...given } = present(data);
  const shape = makeShape(readKind(kind), given);
  checkColor(optionalText("color", color));
  const lists = Object.entries(given).map(
    ([name, value]) => [name, plainProp(value, INPUTS[shape.kind][name])] as const,
  );
  const fields = fieldsAsGiven(shape, Object.fromEntries(lists));
  // It is these that the playground builds from, so these must be valid too.
  makeShape(shape.kind, fields);
  return {
    id: optionalText("id", id) ?? newId(shape.kind),
    kind: shape.kind,
    label: optionalText("label", label),
    color: optionalText("color", color),
    fields,
  };
}

function readShapes(list: unknown): SceneShape[] {
  if (!Array.isArray(list)) refuse('"shapes"', "a list", list);
  if (list.length > MOST_SHAPES) {
    const [count, most] = [list.length, MOST_SHAPES].map((number) => number.toLocaleString("en"));
    throw new Error(`It has ${count} shapes, and the limit is ${most}.`);
  }
  const newId = idMaker(list.map((data: unknown) => isObject(data) && data.id));
  const numbers = new Map<string, number>();
  return list.map((data: unknown, i) => {
    try {
      const shape = readShape(data, newId);
      const first = numbers.get(shape.id);
      if (first) throw new Error(`shape ${first} already has the id ${quote(shape.id)}.`);
      numbers.set(shape.id, i + 1);
      return shape;
    } catch (error) {
      throw new Error(`Shape ${i + 1}: ${messageOf(error)}`, { cause: error });
    }
  });
}

function readPair(pair: unknown, shapes: readonly SceneShape[]): SavedScene["explain"] {
  if (pair === undefined) return undefined;
  const ids: unknown[] = Array.isArray(pair) && pair.length === 2 ? pair : [];
  const [a, b] = ids.map((id) => shapes.find((shape) => shape.id === id));
  return a && b && a !== b ? [a.id, b.id] : refuse('"explain"', "the ids of two of the shapes", pair);
}

export function readStep(step: unknown, explain: unknown): View["step"] {
  if (step === undefined) return undefined;
  if (explain === undefined) throw new Error('It has a "step", but no pair to "explain".');
  return Number.isInteger(step) && Number(step) >= 1
    ? Number(step)
    : refuse('"step"', "a whole number from 1", step);
}

export function readPose(camera: unknown): View["camera"] {
  if (camera === undefined) return undefined;
  if (!isObject(camera)) refuse('"camera"', "an object with a position and a target", camera);
  checkNames(present(camera), ["position", "target"]);
  const position = readPosition("camera", "position", camera.position);
  const target = readPosition("camera", "target", camera.target);
  return distance(position, target) > 0
    ? { position, target }
    : refuse("The camera's position", "away from its target", position);
}

export function readMarks(marks: unknown, name: string): Mark[] {
  if (Array.isArray(marks) && marks.length > MOST_MARKS)
    throw new Error(`${name} has more than ${MOST_MARKS} marks.`);
  checkMarks(marks, name);
  for (const { color } of marks as Mark[]) checkColor(color);
  return marks as Mark[];
}

function readTrace(trace: unknown): SavedScene["trace"] {
  if (trace === undefined) return undefined;
  if (!Array.isArray(trace)) refuse('"trace"', "a list of steps", trace);
  return trace.map((step: unknown, i) => {
    if (!isObject(step)) refuse(`"trace"[${i}]`, "an object with a text and marks", step);
    checkNames(present(step), ["text", "marks"]);
    const { text, marks = [] } = present(step);
    return {
      text: optionalText(`"trace"[${i}].text`, text) ?? "",
      marks: readMarks(marks, `"trace"[${i}].marks`),
    };
  });
}

/** To skip a field would be to drop it from the next save. */
function checkNames(data: Data, known: readonly string[]): void {
  const stray = Object.keys(data).find((name) => !known.includes(name));
  if (stray !== undefined) throw new Error(`Unknown field ${quote(stray)}. Use ${known.join(", ")}.`);
}

function parse(text: string): unknown {
  if (text.trim() === "") throw new Error("It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    const where = messageOf(error).replace(/\s+/g, " ");
    throw new Error(`It is damaged, or is not JSON: ${where}.`, { cause: error });
  }
}

/** The scene in a JSON text. Throws the cause, as a sentence, if it holds none. */
export function readScene(text: string): SavedScene {
  const data = parse(text);
  if (!isObject(data) || data.format !== FORMAT) {
    throw new Error(`It is not a Tangency scene, which has "format": "${FORMAT}".`);
  }
  const fields = present(data);
  const { version, description, shapes: list, explain, step, camera, anchor, marks, trace } = fields;
  if (typeof version === "number" && version > VERSION) {
    throw new Error(
      `It has version ${version} of the format, which is newer than this playground's ${VERSION}. Open it in a newer Tangency.`,
    );
  }
  checkNames(
    fields,
    FIELDS_OF_VERSION.get(version) ?? refuse('"version"', `a whole number from 1 to ${VERSION}`, version),
  );
  const shapes = readShapes(list);
  return {
    description: optionalText('"description"', description),
    shapes,
    explain: readPair(explain, shapes),
    step: readStep(step, explain),
    anchor: anchor === undefined ? undefined : readPosition("The scene", "anchor", anchor),
    camera: readPose(camera),
    marks: marks === undefined ? undefined : readMarks(marks, '"marks"'),
    trace: readTrace(trace),
  };
}
