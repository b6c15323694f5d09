import { section } from "../messages/section.ts";

export const LIVE = section("live", {
  name: "A figure and its code",
  code: "The figure's code",
  language: "JSX",
  keys: "Drag a number, or step it with Alt + ↑ ↓ · Esc then Tab leaves the editor",
  reset: "Reset code",
  line: "Line {number}:",
});
