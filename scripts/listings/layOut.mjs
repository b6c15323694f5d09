/** The panel's width. */
export const COLUMNS = 56;
/** Its width at its narrowest. Code may wrap there, but a comment that is wrapped twice reads badly. */
const COMMENT_COLUMNS = 46;

const MARKER = /^ *(?:\/\/|#) @(?:step (\w+)|body)$/;

/** A comment in lines, to follow `used` columns. A listing's heading stays whole where it can. */
export function wrap(text, used, columns = COMMENT_COLUMNS) {
  if (text.includes("Leaves out") && used + text.length <= COLUMNS + 4) return [text];
  return text.match(new RegExp(`\\S.{0,${columns - used - 1}}(?= |$)`, "g"));
}

function wrapped(line, indent, columns) {
  const [, lead, text] = /^( *(?:\/\/|#) )(.*)$/.exec(line) ?? [];
  return lead ? wrap(text, indent + lead.length, columns).map((piece) => lead + piece) : [line];
}

/**
 * A declaration with its comments wrapped. If it has steps, their lines follow, as ranges counted from 1: a step
 * stands for the paragraph that held its marker.
 */
export function layOut(text, indent, columns) {
  const code = [];
  const lines = {};
  for (const paragraph of text.trimEnd().split("\n\n")) {
    const steps = [];
    const numbers = [];
    for (const line of paragraph.split("\n").flatMap((each) => wrapped(each, indent, columns))) {
      const [marker, step] = MARKER.exec(line) ?? [];
      if (step) steps.push(step);
      if (!marker) code.push(line);
      // A function's heading and its closing brace belong to no step.
      if (marker ? !step : /^(function|\)).*\{$/.test(line)) numbers.length = 0;
      else if (!marker && line.startsWith(" ")) numbers.push(code.length);
    }
    for (const step of steps) (lines[step] ??= []).push([numbers[0], numbers.at(-1)]);
    code.push("");
  }
  const listing = code.join("\n").trimEnd();
  return Object.keys(lines).length > 0 ? [listing, lines] : [listing];
}
