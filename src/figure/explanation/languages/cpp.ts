import { StreamLanguage } from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";

export { PROGRAMS } from "../../../explain/listings/cpp.generated.ts";
export const { parser } = StreamLanguage.define(cpp);
