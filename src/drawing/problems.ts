export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An error's message, headed by the element at fault in place of the constructor's name. */
export const blame = (tag: string, error: unknown): string =>
  `${tag}: ${messageOf(error).replace(/^[a-z][A-Za-z]+: /, "")}`;
