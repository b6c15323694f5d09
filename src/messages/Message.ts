import type { Language, Locale } from "./locale.ts";

/** A wording for each plural form of the slot {count}. */
export type Plural = { readonly [Form in Intl.LDMLPluralRule]?: string } & { readonly other: string };

/** A value that a sentence keeps whole, such as a name with its colour. */
export interface Named {
  readonly name: string;
}

export type Values<T = never> = Readonly<Record<string, string | number | T>>;

const SLOT = /\{(\w+)\}/;

/** A whole sentence or label with {slots}, in the language in which it was found. */
export class Message {
  /** Spread it on the element that holds the text. */
  readonly language: Language;
  /** Fits a piece of the template to the text before it. */
  readonly agree: NonNullable<Locale["agree"]>;
  readonly #wording: string | Plural;

  constructor(wording: string | Plural, { lang, dir = "ltr", agree = (_, piece) => piece }: Locale) {
    this.#wording = wording;
    this.language = lang ? { lang, dir } : {};
    this.agree = agree;
  }

  /** The wording with its slots unfilled. */
  template(count = 0): string {
    const wording = this.#wording;
    if (typeof wording === "string") return wording;
    return wording[new Intl.PluralRules(this.language.lang ?? "en").select(count)] ?? wording.other;
  }

  /** The sentence in pieces. Values are never read as templates, and a slot with no value stays in sight. */
  parts<T extends Named = never>(values: Values<T> = {}): (string | T)[] {
    let before = "";
    return this.template(Number(values.count))
      .split(SLOT)
      .map((piece, i) => {
        const part = i % 2 === 0 ? this.agree(before, piece) : (values[piece] ?? `{${piece}}`);
        before += textOf(part);
        return typeof part === "object" ? part : textOf(part);
      })
      .filter((part) => part !== "");
  }

  text(values?: Values<Named>): string {
    return this.parts(values).map(textOf).join("");
  }

  /** The attributes that name an element for screen readers. */
  label(values?: Values<Named>): { "aria-label": string; lang?: string } {
    return { "aria-label": this.text(values), lang: this.language.lang };
  }
}

const textOf = (part: string | number | Named): string =>
  typeof part === "object" ? part.name : String(part);
