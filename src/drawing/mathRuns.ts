// MathML as one line of real text, for where there is no page to lay it out. A fraction takes a slash.
import type { Run } from "./painter.ts";

export interface MathNode {
  readonly type?: string;
  readonly text?: string;
  readonly attributes?: Readonly<Record<string, string>>;
  readonly children?: readonly MathNode[];
}

/** Accents, as the characters that join the letter before them. */
const ACCENTS: Readonly<Record<string, string>> = {
  "→": "\u20d7",
  ˆ: "\u0302",
  "^": "\u0302",
  "~": "\u0303",
  "˜": "\u0303",
  "˙": "\u0307",
  "¨": "\u0308",
};
const SPACED = /^[=≠<>≤≥≈∈←→+−±×⋅·∩∪]$/;
const THIN_SPACE = "\u2009";

const textOf = ({ text = "", children = [] }: MathNode): string => text + children.map(textOf).join("");

/** Few fonts have Unicode's bold letters for maths, so they become ordinary ones in bold. */
function letter(node: MathNode): Run {
  const text = textOf(node);
  const bold =
    /[\u{1d400}-\u{1d433}\u{1d468}-\u{1d49b}\u{1d6a8}-\u{1d6e1}\u{1d71c}-\u{1d755}\u{1d7ce}-\u{1d7d7}]/u.test(
      text,
    );
  const italic = node.type === "mi" && /^\p{L}$/u.test(text) && !bold && !node.attributes?.mathvariant;
  return { text: bold ? text.normalize("NFKC") : text, bold, italic };
}

const bracketed = (runs: Run[]): Run[] =>
  runs.filter(({ rise, text }) => !rise && text).length > 1 ? [{ text: "(" }, ...runs, { text: ")" }] : runs;

const raised = (runs: Run[], by: number): Run[] =>
  runs.map((run) => ({ ...run, text: run.text.replaceAll(THIN_SPACE, ""), rise: (run.rise ?? 0) / 2 + by }));

export function inLine(node: MathNode): Run[] {
  const { type = "", attributes = {}, children = [] } = node;
  const parts = children.map(inLine);
  const [first = [], second = [], third = []] = parts;
  const all = parts.flat();
  switch (type) {
    case "mi":
    case "mn":
    case "mtext":
      return [letter(node)];
    case "mo": {
      const text = textOf(node).replace(/[\u2061-\u2064]/, "");
      const isSpaced = SPACED.test(text) && attributes.form !== "prefix";
      return [{ text: isSpaced ? THIN_SPACE + text + THIN_SPACE : text === "," ? `,${THIN_SPACE}` : text }];
    }
    case "mspace":
      return parseFloat(attributes.width ?? "") > 0 ? [{ text: THIN_SPACE }] : [];
    case "msub":
    case "munder":
      return [...first, ...raised(second, -0.25)];
    case "msup":
      return textOf(children[1]!).includes("′") ? all : [...first, ...raised(second, 0.4)];
    case "msubsup":
    case "munderover":
      return [...first, ...raised(second, -0.25), ...raised(third, 0.4)];
    case "mfrac":
      return [...bracketed(first), { text: "/" }, ...bracketed(second)];
    case "msqrt":
      return [{ text: "√" }, ...bracketed(all)];
    case "mroot":
      return [...raised(second, 0.4), { text: "√" }, ...bracketed(first)];
    case "mover": {
      const accent = ACCENTS[textOf(children[1]!)];
      if (accent)
        return first.map((run, i) => (i === first.length - 1 ? { ...run, text: run.text + accent } : run));
      return /^[‾¯ˉ]$/.test(textOf(children[1]!))
        ? first.map((run) => ({ ...run, overline: true }))
        : [...first, ...raised(second, 0.4)];
    }
    case "menclose":
      return all.map((run) => (attributes.notation === "top" ? { ...run, overline: true } : run));
    case "mtable":
      return parts.flatMap((row, i) => [{ text: i > 0 ? "; " : "" }, ...row]);
    case "mphantom":
      return [];
    default:
      return all;
  }
}
