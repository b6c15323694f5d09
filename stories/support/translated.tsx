import { Children, cloneElement, isValidElement, type ReactElement, type ReactNode } from "react";
import { ko } from "./ko.ts";

const TEXTS = ["description", "label", "task"];

/** What an example says in the toolbar's language. An author writes such text in their own. */
export const inLocale = (locale: unknown, english: string): string =>
  (locale === "ko" && (ko as Record<string, string>)[english]) || english;

/** The same for all the text of an example's elements. */
export function translated(
  { globals }: { globals: Record<string, unknown> },
  example: ReactElement,
): ReactElement {
  const say = (value: unknown): unknown =>
    typeof value === "string" ? inLocale(globals.locale, value) : value;
  function visit(node: unknown): ReactNode {
    if (!isValidElement<Record<string, unknown>>(node)) return say(node) as ReactNode;
    const { children, panel, ...props } = node.props;
    const texts = TEXTS.filter((name) => name in props).map((name) => [name, say(props[name])]);
    if (Array.isArray(props.marks))
      texts.push([
        "marks",
        props.marks.map((mark: { label?: string }) => ({ ...mark, label: say(mark.label) })),
      ]);
    const inside = Children.toArray(children as ReactNode).map(visit);
    return cloneElement(
      node,
      { ...Object.fromEntries(texts), ...(panel ? { panel: visit(panel) } : {}) },
      ...inside,
    );
  }
  return globals.locale === "ko" ? (visit(example) as ReactElement) : example;
}
