export const FORMAT = "tangency-scene";
export const VERSION = 3;

export const MOST_BYTES = 1_000_000;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Error("It is larger than the limit of 1 MB.");
}

export const NOT_UTF8 = "It is damaged, or is not UTF-8 text. Save it as JSON in UTF-8.";
