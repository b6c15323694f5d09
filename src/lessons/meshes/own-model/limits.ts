import { formatCount } from "../triangles.ts";

export const MOST_BYTES = 50 * 1024 * 1024;
const MOST_TRIANGLES = 1_000_000;

/** Why a file cannot be opened, as the end of a sentence that starts with its name. */
export class Refusal extends Error {}

export const damaged = (how: string): Refusal => new Refusal(`is damaged: ${how}.`);

/** Each format checks this as soon as it knows the count, before it does the work. */
export function checkCount(triangles: number): void {
  if (triangles === 0) throw new Refusal("holds no triangles.");
  if (triangles > MOST_TRIANGLES)
    throw new Refusal(`has ${formatCount(triangles)} triangles, and the limit is a million.`);
}

/** Code that is loaded on demand. */
export const loaded = <T>(loading: Promise<T>): Promise<T> =>
  loading.catch(() => {
    throw new Refusal("was not opened, because the code that reads it did not load. Reload the page.");
  });
