import type { ReactNode } from "react";
import { workThrough } from "../../explain/workThrough.ts";
import { Panel } from "./Panel.tsx";
import type { ExplanationProps } from "./props.ts";

/** Our own methods' steps, just as they are made. */
export const TextbookPanel = (props: ExplanationProps): ReactNode => <Panel {...props} work={workThrough} />;
