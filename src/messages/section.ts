import { quote } from "../geometry/fields.ts";
import { ENGLISH, type Locale } from "./locale.ts";
import { Message, type Plural } from "./Message.ts";

/**
 * One area's English, which lives with that area so that nothing else loads it. Wordings may be nested in
 * objects and arrays; an object with the key `other` is one wording in its plural forms.
 */
export interface Section<Name extends string = string, Words = unknown> {
  readonly name: Name;
  readonly english: Words;
}

type Wording = string | Plural;

/** A section's words, each as a `Message`. */
export type Spoken<Words> = Words extends Wording
  ? Message
  : { readonly [K in keyof Words]: Spoken<Words[K]> };

/** All of a section in another language. */
export type Translation<S extends Section> = Whole<S["english"]>;
type Whole<Words> = Words extends Wording ? Wording : { readonly [K in keyof Words]: Whole<Words[K]> };
type Part<Words> = Words extends Wording ? Wording : { readonly [K in keyof Words]?: Part<Words[K]> };

/** A set that may have any of the messages of these sections. */
export type MessagesFor<S extends Section> = Locale & {
  readonly [One in S as One["name"]]?: Part<One["english"]>;
};

export const section = <Name extends string, Words>(name: Name, english: Words): Section<Name, Words> => ({
  name,
  english,
});

const cache = new WeakMap<Locale, Map<Section, unknown>>();

/** A section's messages from a set, with English for those that it lacks. */
export function translate<Words>(wanted: Section<string, Words>, set: Locale = ENGLISH): Spoken<Words> {
  const sections = cache.get(set) ?? new Map<Section, unknown>();
  cache.set(set, sections);
  if (!sections.has(wanted))
    sections.set(wanted, merge(wanted.english, fieldOf(set, wanted.name), set, wanted.name));
  return sections.get(wanted) as Spoken<Words>;
}

const fieldOf = (value: unknown, key: string): unknown =>
  (value as Record<string, unknown> | undefined)?.[key];

export const isWording = (value: unknown): value is Wording =>
  typeof value === "string" || typeof fieldOf(value, "other") === "string";

function merge(english: unknown, given: unknown, set: Locale, path: string): unknown {
  const single = isWording(english);
  if (single && isWording(given)) return new Message(given, set);
  // One wrong message is no reason to take a page down.
  if (given !== undefined && (single || typeof given !== "object"))
    console.error(`Messages: ${path} must be ${single ? "text" : "a group"}, but is ${quote(given)}.`);
  if (single) return new Message(english, ENGLISH);
  const entries = Object.entries(english as object).map(
    ([key, words]) => [key, merge(words, fieldOf(given, key), set, `${path}.${key}`)] as const,
  );
  return Array.isArray(english) ? entries.map(([, words]) => words) : Object.fromEntries(entries);
}
