import type { ReactNode } from "react";

const PATHS = {
  hit: "M2 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0M8 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0M10 6.5v7",
  miss: "M1 10a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0M12.6 10a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0M10 4v12",
  reset: "M4.5 7.5a6 6 0 1 1-.4 3.5M4 3.5v4.2h4.2",
  numbers: "M8.5 4l-2 12M13.5 4l-2 12M4.5 8h12M3.5 12h12",
  fullScreen: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
  savePicture: "M10 3.5v9M6.5 9l3.5 3.5L13.5 9M4 16h12",
  look: "M2 10q8-10 16 0q-8 10-16 0M8 10a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  pause: "M7 4.5v11M13 4.5v11",
  play: "M6.5 4.5v11l9-5.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="tangency-icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
