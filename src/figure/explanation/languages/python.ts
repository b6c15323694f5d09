import { StreamLanguage } from "@codemirror/language";
import { python } from "@codemirror/legacy-modes/mode/python";

export { PROGRAMS } from "../../../explain/listings/python.generated.ts";
export const { parser } = StreamLanguage.define(python);
