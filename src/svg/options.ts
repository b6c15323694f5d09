import { refuse } from "../geometry/fields.ts";

export interface SvgOptions {
  /** In pixels: 700 by default. */
  width?: number;
  /** 400 by default. */
  height?: number;
  theme?: "light" | "dark";
  /** The step whose marks it shows, from 1. By default, the one that the figure opens on. */
  step?: number;
}

const OWNER = "renderToSvg";
const NAMES = ["width", "height", "theme", "step"];
const [LEAST, MOST] = [50, 10_000];

export function readOptions(options: SvgOptions): Required<Omit<SvgOptions, "step">> & SvgOptions {
  if (
    typeof options !== "object" ||
    options === null ||
    Object.keys(options).some((name) => !NAMES.includes(name))
  )
    refuse(OWNER, "options", `must be an object with any of ${NAMES.join(", ")}`, options);
  const { width = 700, height = 400, theme = "light", step } = options;
  for (const [name, size] of Object.entries({ width, height }))
    if (typeof size !== "number" || !(size >= LEAST && size <= MOST))
      refuse(OWNER, name, `must be a number of pixels from ${LEAST} to ${MOST}`, size);
  if (theme !== "light" && theme !== "dark") refuse(OWNER, "theme", 'must be "light" or "dark"', theme);
  if (step !== undefined && !(Number.isInteger(step) && step >= 1))
    refuse(OWNER, "step", "must be a whole number from 1", step);
  return { width, height, theme, step };
}
