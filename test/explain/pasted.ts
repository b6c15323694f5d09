/** A listing as a learner would paste it, with nothing beside it. */
export const pasted = (code, name = "intersects") =>
  // oxlint-disable-next-line typescript/no-implied-eval -- running the listing is the test
  new Function(`"use strict";\n${code}\nreturn ${name};`)();
