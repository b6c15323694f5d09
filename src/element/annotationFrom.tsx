import type { ElementType, ReactNode } from "react";
import { Angle, Arrow, Axes, Dimension, Label, Marks, Polygon } from "../index.ts";
import { ANNOTATIONS, type AnnotationName } from "./attributes.ts";
import { Problems } from "./Problems.tsx";
import { readAttributes } from "./readAttributes.ts";

const COMPONENTS: Readonly<Record<AnnotationName, ElementType>> = {
  label: Label,
  arrow: Arrow,
  polygon: Polygon,
  angle: Angle,
  dimension: Dimension,
  axes: Axes,
  marks: Marks,
};

/** Its own text only: after a tag that is written as <tag />, HTML puts the later parts inside it. */
const textIn = ({ childNodes }: Element): string =>
  [...childNodes]
    .flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : []))
    .join("")
    .trim();

export function annotationFrom(element: Element, name: AnnotationName): ReactNode {
  const { values, problems, slips } = readAttributes(element, ANNOTATIONS[name]);
  const Component = COMPONENTS[name];
  return (
    <>
      <Problems messages={[...problems, ...slips]} />
      {problems.length === 0 && (
        <Component {...values} {...(name === "label" && { children: textIn(element) })} />
      )}
    </>
  );
}
