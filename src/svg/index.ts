export type { SvgOptions } from "./options.ts";
export { renderToSvg } from "./renderToSvg.tsx";
