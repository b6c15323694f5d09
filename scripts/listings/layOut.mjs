import { format } from "prettier";

const COLUMNS = 56;
const MARKER = /^ *\/\/ @step (\w+)$/;

/** Prettier leaves comments as long as they are. */
function wrapped(line) {
  const [, lead, text] = /^( *\/\/ )(.*)$/.exec(line) ?? [];
  if (!lead) return [line];
  const pieces = text.match(new RegExp(`\\S.{0,${COLUMNS - lead.length - 1}}(?= |$)`, "g"));
  return pieces.map((piece) => lead + piece);
}

/**
 * A declaration at the panel's width. If it has steps, their lines follow, as ranges counted from 1: a step
 * stands for the paragraph that held its marker.
 */
export async function layOut(text) {
  const formatted = await format(text, { parser: "babel", printWidth: COLUMNS, objectWrap: "collapse" });
  const code = [];
  const lines = {};
  for (const paragraph of formatted.trimEnd().split("\n\n")) {
    const steps = [];
    const numbers = [];
    for (const line of paragraph.split("\n").flatMap(wrapped)) {
      const step = MARKER.exec(line)?.[1];
      if (step) steps.push(step);
      else code.push(line);
      // A function's heading and its closing brace belong to no step.
      if (/^(function|\)).*\{$/.test(line)) numbers.length = 0;
      else if (!step && line.startsWith(" ")) numbers.push(code.length);
    }
    for (const step of steps) (lines[step] ??= []).push([numbers[0], numbers.at(-1)]);
    code.push("");
  }
  const listing = code.join("\n").trimEnd();
  return Object.keys(lines).length > 0 ? [listing, lines] : [listing];
}
