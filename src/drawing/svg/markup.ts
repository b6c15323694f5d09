import type { Rect } from "../labelLayout.ts";
import { BACKGROUND, fontOf, SCRIPT_SIZE, type Path, type Sheet, type Text } from "./sheet.ts";

// It uses attributes and no styles, which a page's policy may forbid, and no ids, which would clash within a page.

type ColorOf = (css: string) => string;
type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** XML has no way to write control characters, or half of a surrogate pair. */
const escaped = (text: string): string =>
  text
    .replaceAll(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

function tag(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return "";
    return ` ${key}="${typeof value === "number" ? Number(value.toFixed(3)) : escaped(value)}"`;
  });
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

function pathTag({ d, color, opacity, width, dashes, square }: Path, colorOf: ColorOf): string {
  const share = opacity < 1 && opacity;
  if (!width) return tag("path", { fill: colorOf(color), "fill-opacity": share, d });
  return tag("path", {
    stroke: colorOf(color),
    "stroke-opacity": share,
    "stroke-width": width !== 1 && width,
    "stroke-dasharray": dashes?.join(" "),
    "stroke-linecap": square && "butt",
    d,
  });
}

function textTag(text: Text, colorOf: ColorOf): string {
  const { runs, at, size, color, isMaths, lang } = text;
  const shown = runs.filter((run) => run.text !== "");
  const spans = shown.map(({ text: letters, italic, bold, overline, rise = 0 }, i) => {
    const dy = ((shown[i - 1]?.rise ?? 0) - rise) * size;
    const look = {
      dy: dy !== 0 && dy,
      "font-size": rise !== 0 && SCRIPT_SIZE * size,
      "font-style": italic && "italic",
      "font-weight": bold && "bold",
      "text-decoration": overline && "overline",
    };
    return { look, letters: escaped(letters) };
  });
  const [x, y] = at.map((part) => Math.round(10 * part) / 10);
  const own = {
    x,
    y,
    "font-size": size,
    fill: colorOf(color),
    "font-family": isMaths && fontOf(text),
    "xml:lang": lang,
  };
  if (!isMaths) return tag("text", { ...spans[0]?.look, ...own }, spans[0]?.letters ?? "");
  return tag("text", own, spans.map(({ look, letters }) => tag("tspan", look, letters)).join(""));
}

function contents({ paths, texts }: Sheet, colorOf: ColorOf): string {
  const lines = (tags: string[]): string => `\n${tags.join("\n")}\n`;
  const pens = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const type = { "font-family": fontOf({ isMaths: false }), "text-anchor": "middle" };
  return (
    tag("g", pens, lines(paths.map((path) => pathTag(path, colorOf)))) +
    tag("g", type, lines(texts.map((text) => textTag(text, colorOf))))
  );
}

/** For a page, whose theme it follows. It is scaled so that the `frame` fits its place. */
export function inlineSvg(sheet: Sheet, frame: Rect = { x: 0, y: 0, ...sheet }): string {
  const viewBox = [frame.x, frame.y, frame.width, frame.height]
    .map((part) => Math.round(10 * part) / 10)
    .join(" ");
  return tag(
    "svg",
    { viewBox, "aria-hidden": "true" },
    contents(sheet, (css) => css),
  );
}

/** A whole file. */
export function svgDocument(sheet: Sheet, title: string, colorOf: ColorOf): string {
  const { width, height } = sheet;
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
  };
  const paper = tag("rect", { width, height, fill: colorOf(BACKGROUND) });
  return `${tag("svg", root, `\n${tag("title", {}, escaped(title))}\n${paper}\n${contents(sheet, colorOf)}\n`)}\n`;
}
