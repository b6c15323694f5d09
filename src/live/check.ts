// Whether tags make a figure. The components would say so too, but only by replacing the last good one.
import { textProp } from "../drawing/plainProps.ts";
import { messageOf } from "../drawing/problems.ts";
import { checkColor } from "../drawing/tones.ts";
import { checkMarks } from "../explain/checkResult.ts";
import { readCamera, type CameraProp } from "../figure/camera/cameraProp.ts";
import { problemWith } from "../figure/explanation/Explanation.tsx";
import type { ExplanationProps } from "../figure/explanation/props.ts";
import { checkFigureProps } from "../figure/figureProps.ts";
import { quote, readEuler, readLength, readPosition, readQuaternion, refuse } from "../geometry/fields.ts";
import { INPUTS } from "../geometry/kinds.ts";
import { makeShape } from "../geometry/makeShape.ts";
import { readFields } from "../shapes/readFields.ts";
import { allIn, Mistake, spanOf, type Tag } from "./tag.ts";
import { VOCABULARY, type Word } from "./vocabulary.ts";

/** Throws the cause. */
type Check = (owner: string, prop: string, value: unknown) => unknown;

const rule =
  (says: string, holds: (value: unknown) => boolean): Check =>
  (owner, prop, value) =>
    holds(value) || refuse(owner, prop, `must be ${says}`, value);

const each = (props: string, check: Check): [string, Check][] =>
  props.split(" ").map((prop) => [prop, check]);

function fail(problem: string | null | undefined): void {
  if (problem) throw new Error(problem);
}

/** For any prop that is no field of a shape. A name means the same on every tag, but for those in `checkProp`. */
const CHECKS = new Map<string, Check>([
  ...each("position start end vertex from to move", readPosition),
  ...each("offset length", readLength),
  ...each(
    "draggable controlled passive dashed visible shared reveal marks grid transition steps",
    rule("true or false", (value) => typeof value === "boolean"),
  ),
  ...each(
    "id body description panel tex",
    rule("text", (value) => typeof value === "string"),
  ),
  ...each("label children", (_, prop, value) => textProp(prop, value)),
  ["readout", rule("true, false or text", (value) => typeof value !== "object")],
  ["time", rule("from 0 to 1", (value) => typeof value === "number" && value >= 0 && value <= 1)],
  ["color", (_, __, value) => checkColor(value as string)],
  ["camera", (_, __, value) => fail(readCamera(value as CameraProp).problem)],
  ["rotation", (owner, _, value) => readEuler(owner, value)],
  ["quaternion", (owner, _, value) => readQuaternion(owner, value)],
  ["scale", (owner, prop, value) => typeof value === "number" || readPosition(owner, prop, value)],
  [
    "points",
    (owner, prop, value) =>
      Array.isArray(value) && value.length >= 3
        ? value.map((p, i) => readPosition(owner, `${prop}[${i}]`, p))
        : refuse(owner, prop, "must be three or more points", value),
  ],
]);

function checkProp(name: string, prop: string, value: unknown): void {
  if (name === "Marks") checkMarks(value, prop);
  else if (name === "Figure" && ["height", "plane", "steps"].includes(prop))
    fail(checkFigureProps({ [prop]: value }).problem);
  else if (name === "group" && typeof value === "object" && !Array.isArray(value))
    refuse("<group>", prop, "must be a list of numbers", value);
  else CHECKS.get(prop)?.(`<${name}>`, prop, value);
}

/** Puts what `check` throws on a prop: by default, the one that its message is about. */
function at(tag: Tag, check: () => unknown, prop?: string): void {
  try {
    check();
  } catch (error) {
    const message = messageOf(error);
    throw new Mistake(spanOf(tag, prop ?? /: (\w+)/.exec(message)?.[1] ?? ""), message);
  }
}

function checkTag(tag: Tag, { kind, needs, takes }: Word): void {
  const { name, props } = tag;
  for (const [prop, value] of Object.entries(props)) {
    if (!takes.includes(prop))
      throw new Mistake(spanOf(tag, prop), `<${name}> has no prop ${prop}. Use ${takes.join(", ")}.`);
    if (!kind || !INPUTS[kind][prop]) at(tag, () => checkProp(name, prop, value), prop);
  }
  if (tag.children.length > 0 && name !== "Figure" && name !== "group")
    throw new Mistake(tag, `<${name}> holds no other tags. End it with />.`);
  if (kind) return at(tag, () => makeShape(kind, readFields(kind, props, {})));
  const missing = needs.find((prop) => !(prop in props));
  if (missing) throw new Mistake(tag, `<${name}> needs ${missing}.`);
  if ("between" in props) at(tag, () => fail(problemWith(props as unknown as ExplanationProps, name)));
}

/** Throws the first mistake. */
export function checkFigure(figure: Tag): void {
  const tags = allIn(figure);
  const ids = new Set<unknown>();
  for (const tag of tags) {
    const word = VOCABULARY.get(tag.name);
    if (!word || (tag.name === "Figure" && tag !== figure))
      throw new Mistake(
        tag,
        `A figure holds no <${tag.name}>. Use ${[...VOCABULARY.keys()].slice(1).join(", ")}.`,
      );
    checkTag(tag, word);
    const { id } = tag.props;
    if (ids.has(id)) throw new Mistake(spanOf(tag, "id"), `Another shape has the id ${quote(id)}.`);
    if (id !== undefined) ids.add(id);
  }
  for (const tag of tags) {
    const unknown = (tag.props.between as string[] | undefined)?.find((id) => !ids.has(id));
    if (unknown !== undefined)
      throw new Mistake(spanOf(tag, "between"), `No shape has the id ${quote(unknown)}.`);
  }
}
