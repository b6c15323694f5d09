import { formatCount } from "../../kit/numbers.ts";
import { inEnglish, type Say } from "../../frame/index.ts";

export const MOST_BYTES = 50 * 1024 * 1024;
const MOST_TRIANGLES = 1_000_000;

/** Why a file cannot be opened, as the end of a sentence that starts with its name. */
export class Refusal extends Error {
  readonly inWords: (say: Say) => string;

  constructor(inWords: (say: Say) => string) {
    super(inWords(inEnglish));
    this.inWords = inWords;
  }
}

/** The reader's language is not known where a file is read, so these two tags put the wording off. */
export const refusal = (...reason: Parameters<Say>): Refusal => new Refusal((say) => say(...reason));

export const damaged = (...how: Parameters<Say>): Refusal =>
  new Refusal((say) => say`is damaged: ${say(...how)}.`);

/** Each format checks this as soon as it knows the count, before it does the work. */
export function checkCount(triangles: number): void {
  if (triangles === 0) throw refusal`holds no triangles.`;
  if (triangles > MOST_TRIANGLES)
    throw refusal`has ${formatCount(triangles)} triangles, and the limit is a million.`;
}

/** Code that is loaded on demand. */
export const loaded = <T>(loading: Promise<T>): Promise<T> =>
  loading.catch(() => {
    throw refusal`was not opened, because the code that reads it did not load. Reload the page.`;
  });
