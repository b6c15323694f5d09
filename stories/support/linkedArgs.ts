// Storybook writes a small number into a link as 1.5e-7, and then refuses to read it back.
const EXPONENT = /(?<=:)-?\d\.\d+e-\d+(?=;|$)/g;

const spelledOut = (text: string): string =>
  Number(text).toLocaleString("en", { maximumSignificantDigits: 17, useGrouping: false });

/** Writes such numbers out in the page's address. It must run before Storybook reads that. */
export function spellOutLinkedArgs(): void {
  const url = new URL(location.href);
  const args = url.searchParams.get("args");
  if (!args || args === args.replace(EXPONENT, spelledOut)) return;
  url.searchParams.set("args", args.replace(EXPONENT, spelledOut));
  history.replaceState(history.state, "", url);
}
