import { explain } from "../../src/explain/index.ts";

/** A listing as a learner would paste it, with nothing beside it. */
// oxlint-disable-next-line typescript/no-implied-eval -- running the listing is the test
export const pasted = (code) => new Function(`"use strict";\n${code}\nreturn intersects;`)();

/** A pair's two listings as one test, so that one search serves both. Where they differ, neither answer is given. */
export function inBothOrders(a, b) {
  const [direct, reversed] = [explain(a, b), explain(b, a)].map(({ code }) => pasted(code));
  return (x, y) => {
    const answer = direct(x, y);
    return answer === reversed(y, x) ? answer : "the two orders differ";
  };
}
