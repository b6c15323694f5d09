// Ties the numbers on a lesson's page to its scenes. A lesson's claims give `quotes`: a few words from the page,
// and what the numbers that follow those words must be.
import { LESSONS } from "../../scripts/course/course.mjs";

const NUMBER = /(?:(?<![\w)])-)?(?<![A-Za-z\d.])\d+(?:\.\d+)?(?:e-?\d+)?/g;

/** A page's prose and maths on one line, without markup, and without the digits that are no quantity. */
export function textOf(name) {
  return LESSONS.find((lesson) => lesson.name === name)
    .page.replace(/<\/?(?:[A-Z]|b\b|span\b)[^>]*>|\]\(\w+:[^)]*\)|^(\*\*)?\d+\. /gm, "")
    .replace(/10\^\{?(-?\d+)\}?/g, "1e$1")
    .replace(/\\[,;]|[$*`[]|[_^]\d/g, "")
    .replace(/\s+/g, " ")
    .replace(/\b[Ss]teps? \d+((, | and | to )\d+)*|\b[23]D\b/g, "step")
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replaceAll("−", "-");
}

/** A number as written holds if the true one rounds to it. A whole number must be right to a hundredth. */
function holds(written, wanted) {
  const { value, within } = typeof wanted === "number" ? { value: wanted } : wanted;
  const decimals = Math.max(2, written.split(".")[1]?.length ?? 0);
  const rounding = written.includes("e") ? 1e-9 * Math.abs(value) : 0.5001 * 10 ** -decimals;
  return Math.abs(Number(written) - value) <= (within ?? rounding);
}

/** What is wrong with a page's numbers. Each but 0, 1 and 2, which formulas are full of, must be accounted for. */
export function faultsIn(text, quotes) {
  const numbers = [...text.matchAll(NUMBER)];
  const loose = new Set(numbers.filter(([written]) => !/^-?[012]$/.test(written)));
  const context = ({ index }) => `"…${text.slice(Math.max(0, index - 40), index + 20)}…"`;
  const faults = [];
  for (const [words, values] of Object.entries(quotes)) {
    const start = text.indexOf(words);
    if (start < 0 || text.includes(words, start + 1)) {
      faults.push(`The page must say "${words}" exactly once.`);
      continue;
    }
    // A number within the words themselves is one that no scene decides.
    const end = start + words.length;
    for (const found of numbers) if (found.index >= start && found.index < end) loose.delete(found);
    const following = numbers.filter(({ index }) => index >= end);
    [values].flat(Infinity).forEach((wanted, i) => {
      const found = following[i];
      loose.delete(found);
      if (!found || !holds(found[0], wanted))
        faults.push(
          `After "${words}", number ${i + 1} is ${found?.[0]}, but should be ${wanted?.value ?? wanted}.`,
        );
    });
  }
  return [...faults, ...[...loose].map((found) => `Nothing vouches for ${found[0]} in ${context(found)}`)];
}
