import type { Expression } from "acorn";

/** A stretch of the code, in characters. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The span is that of the whole attribute. */
export interface Attribute extends Span {
  /** What stands between its braces, if it has any. */
  readonly expression?: Expression;
}

/** One element of a figure's JSX. The span is that of its name. */
export interface Tag extends Span {
  readonly name: string;
  /** Plain data. A label's text is its `children`. */
  readonly props: Readonly<Record<string, unknown>>;
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly children: readonly Tag[];
}

/** What is wrong with the code, and where. */
export class Mistake extends Error implements Span {
  readonly start: number;
  readonly end: number;

  constructor({ start, end }: Span, message: string) {
    super(message);
    this.start = start;
    this.end = end;
  }
}

/** Where to point when a prop is at fault, or missing. */
export const spanOf = (tag: Tag, prop: string): Span => tag.attributes.get(prop) ?? tag;

/** A tag and all that is inside it. */
export const allIn = (tag: Tag): Tag[] => [tag, ...tag.children.flatMap(allIn)];
