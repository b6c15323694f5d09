import { StreamLanguage } from "@codemirror/language";
import { csharp } from "@codemirror/legacy-modes/mode/clike";

export { PROGRAMS } from "../../../explain/listings/csharp.generated.ts";
export const { parser } = StreamLanguage.define(csharp);
