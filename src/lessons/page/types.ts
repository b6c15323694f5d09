import type { ComponentType, ElementType } from "react";

/** A compiled page.mdx. It gets a component for each tag that it uses. */
export type Prose = ComponentType<{ components: Readonly<Record<string, ElementType>> }>;

export type LoadProse = () => Promise<{ Prose: Prose }>;

/** One of the lesson's figures, on its page. */
export interface CaseProps {
  preset: string;
  /** Lets the `<ShapeName>`s around it name its shapes. */
  shared?: boolean;
}
