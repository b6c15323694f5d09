import { quote } from "../geometry/fields.ts";
import { camelCase, type Attributes } from "./attributes.ts";
import { flag, ParseError } from "./parse.ts";

export interface Reading {
  /** The attributes that parsed, under their camel-case names. */
  values: Record<string, unknown>;
  /** A message for each that did not. */
  problems: string[];
  /** Messages about attributes that look like mistakes, but stop nothing from showing. */
  slips: string[];
}

/** Names that authors bring from the components or from other libraries, with what they may stand for. */
const SLIPS = new Map([
  ["draggable", ["movable"]],
  ["halfsize", ["half-size"]],
  ["size", ["half-size", "radius"]],
  ["position", ["center", "origin", "camera-position"]],
  ["centre", ["center"]],
  ["colour", ["color"]],
  ["constant", ["distance"]],
]);

/** Pages and frameworks add attributes of their own: HTML's global ones, and names such as `data-v-1` or `_ngcontent`. */
const belongsToPage = (name: string): boolean =>
  /^[^a-z]|[:.]|^(data|aria|v|x|ng|hx|astro|svelte)-/.test(name) ||
  /^(class|tabindex|markdown|is|key|xmlns|item.*|on.*)$/.test(name) ||
  name in HTMLElement.prototype;

/** Any other name may be that of some framework that we do not know. */
const LIKE_OURS = /^(camera-|half-)?[a-z]+$/;

/** The element as its author would recognise it. */
export function describe(element: Element): string {
  const name = element.getAttribute("name");
  return `<${element.localName}${name === null ? "" : ` name=${quote(name)}`}>`;
}

export function readAttributes(element: Element, known: Attributes): Reading {
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  const slips: string[] = [];
  const report = (problem: string, list = problems): void =>
    void list.push(`${describe(element)}: ${problem}.`);
  if ("name" in known && element.id && !element.hasAttribute("name")) {
    report(`id belongs to the page, and names nothing here. Add name=${quote(element.id)}`, slips);
  }

  for (const { name, value } of element.attributes) {
    if (!Object.hasOwn(known, name)) {
      const meant = SLIPS.get(name)?.find((candidate) => candidate in known);
      if (meant || !belongsToPage(name)) {
        report(
          `unknown attribute ${name}. Use ${meant ?? Object.keys(known).join(", ")}`,
          meant || LIKE_OURS.test(name) ? problems : slips,
        );
      }
      continue;
    }
    try {
      // HTML lets a flag repeat its own name, and XHTML serialisers write it so.
      values[camelCase(name)] = known[name] === flag && value === name ? true : known[name]!(value);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      report(`${name} ${error.message}, but is ${quote(value)}`);
    }
  }
  return { values, problems, slips };
}
