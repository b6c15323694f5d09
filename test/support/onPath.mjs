import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where the PATH has a program, if it does. */
export const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find((path) => existsSync(path));
