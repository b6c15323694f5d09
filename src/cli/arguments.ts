import { parseArgs, type ParseArgsConfig } from "node:util";
import { Trouble } from "./Trouble.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;

export function readArguments<O extends Options>(
  args: string[],
  options: O,
  usage: string,
): ReturnType<typeof parseArgs<{ args: string[]; options: O; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    // Its first sentence. The rest advises putting the option after --, where it would be no option.
    throw new Trouble(`${(cause as Error).message.split(/\.\s/)[0]}.\n${usage}`, { cause });
  }
}
