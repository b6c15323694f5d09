import type { Args, ArgTypes, StoryObj } from "@storybook/react-vite";
import { Children, type ElementType, type ReactElement, type ReactNode } from "react";
import { useArgs } from "storybook/preview-api";
import * as tangency from "../../src/index.ts";
import type { Values } from "../../src/lessons/frame/types.ts";
import { useValues } from "../../src/lessons/frame/useValues.ts";
import { fieldsAt, flatten, type NumericFields } from "../../src/lessons/frame/values.ts";
import { figureFile, figureLines } from "../../src/live/write.ts";
import type { Fields } from "../../src/scene/member.ts";
import { fieldSliders } from "../support/sliders.ts";
import { translated } from "../support/translated.tsx";

type Props = Readonly<Record<string, unknown>>;

/** One child of an example's figure. */
interface Part {
  readonly Component: ElementType;
  readonly tag: string;
  /** What the keys of its numbers start with. */
  readonly name: string;
  readonly numeric: NumericFields;
  readonly plain: Props;
}

/** Other spellings of a box, which would clash with the one that has the sliders. */
const OTHER_SPELLINGS = ["min", "max", "quaternion"];

const isNumeric = (prop: unknown): boolean =>
  typeof prop === "number" || (Array.isArray(prop) && prop.every(isNumeric));

const filtered = (props: Props, keep: (value: unknown, key: string) => boolean): Props =>
  Object.fromEntries(Object.entries(props).filter(([key, value]) => keep(value, key)));

function partOf({ type, props }: ReactElement<Props>): Part {
  const [tag] = Object.entries(tangency).find(([, component]) => component === type)!;
  return {
    Component: type as ElementType,
    tag,
    name: (props.id as string | undefined) ?? tag.toLowerCase(),
    numeric: filtered(props, isNumeric) as NumericFields,
    plain: filtered(props, (value) => !isNumeric(value)),
  };
}

/** Controls for the example: a slider for each number, in place of the subject's own fields for them. */
function controlsFor(parts: readonly Part[], subject: Part | undefined): ArgTypes {
  const replaced = [...OTHER_SPELLINGS, ...Object.keys(subject?.numeric ?? {})];
  return Object.fromEntries([
    ...replaced.map((field) => [field, { table: { disable: true } }]),
    ...parts.flatMap(({ name, numeric }) => Object.entries(fieldSliders(name, numeric, name))),
  ]) as ArgTypes;
}

/**
 * The story of a reference page. Every number of the figure's children is a slider that a drag writes back to.
 * The other props of `subject`, the figure or one of its children, are ordinary controls.
 */
export function exampleStory(subject: ElementType, verdict: string, figure: ReactElement<Props>): StoryObj {
  const { children, ...figureProps } = figure.props;
  const parts = (Children.toArray(children as ReactNode) as ReactElement<Props>[]).map(partOf);
  const subjectPart = parts.find((part) => part.Component === subject);
  const initial: Values = Object.fromEntries(
    parts.flatMap(({ name, numeric }) => Object.entries(flatten(name, numeric))),
  );

  const valuesIn = (args: Args): Values => filtered(args, (_, key) => key in initial) as Values;
  const chosenIn = (args: Args): Props => filtered(args, (_, key) => !(key in initial));
  const ofFigure = (args: Args): Props => (subjectPart ? figureProps : chosenIn(args));
  const ofPart = (part: Part, args: Args, values: Values): Props => ({
    ...fieldsAt(part.name, part.numeric, values),
    ...(part === subjectPart ? chosenIn(args) : part.plain),
  });

  function Example({
    args,
    globals,
    onSettle,
  }: {
    args: Args;
    globals: Args;
    onSettle: (values: Values) => void;
  }): ReactNode {
    const [values, set] = useValues(valuesIn(args), onSettle);
    return translated(
      { globals },
      <tangency.IntersectionProvider>
        <tangency.Figure {...(ofFigure(args) as tangency.FigureProps)} onReset={() => set(initial)}>
          {parts.map((part) => (
            <part.Component
              key={part.name}
              {...ofPart(part, args, values)}
              onChange={(fields: Fields) => set(flatten(part.name, fields), true)}
              onChangeEnd={(fields: Fields) => set(flatten(part.name, fields))}
            />
          ))}
        </tangency.Figure>
      </tangency.IntersectionProvider>,
    );
  }

  const transform = (_: string, { args }: { args: Args }): string =>
    figureFile(
      ofFigure(args),
      parts.map((part) => [part.tag, ofPart(part, args, valuesIn(args))]),
    );

  const liveCode = figureLines(
    figureProps,
    parts.map(({ tag, numeric, plain }) => [tag, { id: undefined, ...numeric, ...plain }]),
  ).join("\n");

  return {
    args: { ...(subjectPart?.plain ?? figureProps), ...initial },
    argTypes: controlsFor(parts, subjectPart),
    parameters: { verdict, liveCode, docs: { source: { language: "tsx", type: "dynamic", transform } } },
    // Storybook offers controls for the props only if `render` takes an argument.
    render: function Render(args, { globals }) {
      const [, updateArgs] = useArgs();
      return <Example args={args} globals={globals} onSettle={updateArgs} />;
    },
  };
}
