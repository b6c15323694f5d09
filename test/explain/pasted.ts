/** A listing as a learner would paste it, with nothing beside it. */
// oxlint-disable-next-line typescript/no-implied-eval -- running the listing is the test
export const pasted = (code) => new Function(`"use strict";\n${code}\nreturn intersects;`)();
