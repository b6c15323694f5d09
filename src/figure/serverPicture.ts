import type { ReactElement, ReactNode } from "react";

/** A figure as inline SVG, unless its `children` hold what only a browser can run. */
export type ServerPicture = (figure: ReactElement, children: ReactNode) => string | undefined;

// In the package, scripts/build.mjs gives a server svg/server.tsx in place of this file.
export const serverPicture: ServerPicture = () => undefined;
