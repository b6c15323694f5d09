import { Fragment, type ComponentProps, type ComponentType, type ReactNode } from "react";
import { ALL_KINDS } from "../geometry/kinds.ts";
import { Explanation, Figure, Sweep } from "../index.ts";
import { annotationFrom } from "./annotationFrom.tsx";
import {
  ANNOTATIONS,
  EXPLANATION,
  FIGURE,
  kebabCase,
  SWEEP,
  type AnnotationName,
  type Attributes,
} from "./attributes.ts";
import { Problems } from "./Problems.tsx";
import { describe, readAttributes } from "./readAttributes.ts";
import { shapeFrom } from "./shapeFrom.tsx";

export const PART_TAGS = [
  ...ALL_KINDS.map(kebabCase),
  ...Object.keys(ANNOTATIONS),
  "explanation",
  "sweep",
].map((part) => `tangency-${part}`);

const serials = new WeakMap<Element, number>();
let lastSerial = 0;

/** A key that stays with an element, so that adding or reordering children keeps the reader's edits. */
function serialOf(element: Element): number {
  if (!serials.has(element)) serials.set(element, ++lastSerial);
  return serials.get(element)!;
}

/** An element that is about a pair of the figure's shapes. */
function aboutPair<Props extends object>(
  element: Element,
  known: Attributes,
  Part: ComponentType<Props>,
): ReactNode {
  const { values, problems, slips } = readAttributes(element, known);
  if (!element.hasAttribute("between")) {
    problems.push(`${describe(element)}: between is missing: it must name two shapes, such as "box ball".`);
  }
  return (
    <>
      <Problems messages={[...problems, ...slips]} />
      {problems.length === 0 && <Part {...(values as Props)} />}
    </>
  );
}

function partFrom(element: Element): ReactNode {
  const part = element.localName.slice("tangency-".length);
  const kind = ALL_KINDS.find((candidate) => kebabCase(candidate) === part);
  if (kind) return shapeFrom(element, kind);
  if (Object.hasOwn(ANNOTATIONS, part)) return annotationFrom(element, part as AnnotationName);
  if (part === "explanation") return aboutPair(element, EXPLANATION, Explanation);
  if (part === "sweep") return aboutPair(element, SWEEP, Sweep);
  return <Problems messages={[`${describe(element)} cannot be in a figure. Use ${PART_TAGS.join(", ")}.`]} />;
}

export function figureFrom(element: Element): ReactNode {
  const { values, problems, slips } = readAttributes(element, FIGURE);
  const { cameraPosition: position, cameraTarget: target, cameraProjection: projection, ...rest } = values;
  const props = { ...rest, camera: { position, target, projection } } as ComponentProps<typeof Figure>;
  // All descendants count: Markdown wraps children in <p>, and HTML nests those written as <tag />.
  const parts = [...element.querySelectorAll("*")].filter((part) => part.localName.startsWith("tangency-"));
  return (
    <Figure {...props}>
      <Problems messages={[...problems, ...slips]} />
      {parts.map((part) => (
        <Fragment key={serialOf(part)}>{partFrom(part)}</Fragment>
      ))}
    </Figure>
  );
}
