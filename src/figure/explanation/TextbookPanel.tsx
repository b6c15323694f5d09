"use client";
import type { ReactNode } from "react";
import { explain } from "../../explain/explain.ts";
import { Panel } from "./Panel.tsx";
import type { ExplanationProps } from "./props.ts";

/** Our own methods, by the same door as anyone's. */
export const TextbookPanel = (props: ExplanationProps): ReactNode => <Panel {...props} method={explain} />;
