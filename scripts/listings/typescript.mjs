import { createRequire } from "node:module";

// An import would have Node scan all 9 MB of it for the names of its exports, which doubles the time to load.
export const ts = createRequire(import.meta.url)("typescript");
