const TOKEN = /\\[a-zA-Z]+|\\.|[{}]/gs;
const OPENERS = ["{", "\\begin", "\\left"];
const CLOSERS = ["}", "\\end", "\\right"];

/** The pieces of some TeX between uses of a command, not counting those inside a group or a matrix. */
export function splitTex(tex: string, command: string): string[] {
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of tex.matchAll(TOKEN)) {
    if (OPENERS.includes(token)) depth++;
    if (CLOSERS.includes(token)) depth--;
    if (token !== command || depth !== 0) continue;
    pieces.push(tex.slice(start, index));
    start = index + token.length;
  }
  return [...pieces, tex.slice(start)].filter((piece) => piece.trim() !== "");
}
