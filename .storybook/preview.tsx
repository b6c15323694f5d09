import { CodeOrSourceMdx, DocsContainer } from "@storybook/addon-docs/blocks";
import type { Preview } from "@storybook/react-vite";
import type { ComponentProps, ReactNode } from "react";
import { themes } from "storybook/theming";
import { Themed } from "../src/drawing/Themed.tsx";
import { IntersectionProvider } from "../src/index.ts";
import { CodeOrMaths } from "../src/lessons/page/Maths.tsx";
import "../src/style.css";
import { spellOutLinkedArgs } from "../stories/support/linkedArgs.ts";
import { CourseLink } from "../stories/support/progress.tsx";
import { InLanguage, LANGUAGE_MENU, useLocale } from "./language.tsx";
import "./preview.css";

spellOutLinkedArgs();

const theme = matchMedia("(prefers-color-scheme: dark)").matches ? themes.dark : themes.light;

// The theme root lets prose use the figures' colours, and the provider lets it name the shapes of a shared figure.
const Container = (props: ComponentProps<typeof DocsContainer>): ReactNode => (
  <Themed>
    <InLanguage locale={useLocale()}>
      <IntersectionProvider>
        <DocsContainer {...props} theme={theme} />
      </IntersectionProvider>
    </InLanguage>
  </Themed>
);

const PageCode = (props: ComponentProps<"code">): ReactNode =>
  props.className?.includes("language-math") ? (
    <CodeOrMaths {...props} />
  ) : (
    <span translate="no">
      <CodeOrSourceMdx {...props} />
    </span>
  );

// The props reader calls every union just "union".
const spellOutUnions: NonNullable<Preview["argTypesEnhancers"]>[number] = ({ argTypes }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => {
      const raw = argType.table?.type?.summary === "union" && argType.type?.raw;
      const summary = raw && raw.startsWith("Vec3 |") ? "[x, y, z] | { x, y, z }" : raw;
      const spelt = summary ? { ...argType, table: { ...argType.table, type: { summary } } } : argType;
      // A text control would start from "", which is no colour.
      if (name === "color") return [name, { ...spelt, control: { type: "color" } }];
      // Nobody can type a function into a control.
      return [name, /^(on[A-Z]|constrain$|check$)/.test(name) ? { ...spelt, control: false } : spelt];
    }),
  );

const preview: Preview = {
  globalTypes: { locale: LANGUAGE_MENU },
  // Left to itself, the accessibility addon stalls the page with a scan after each drag.
  initialGlobals: { locale: "en", a11y: { manual: true } },
  decorators: [
    (Story, { globals }) => (
      <InLanguage locale={globals.locale}>
        <Story />
      </InLanguage>
    ),
  ],
  argTypesEnhancers: [spellOutUnions],
  parameters: {
    layout: "padded",
    controls: { disableSaveFromUI: true },
    docs: { container: Container, codePanel: true, components: { a: CourseLink, code: PageCode } },
    options: {
      // A title with no chapter would stand above all chapters, whatever its place here.
      // The lessons stand at the star, in the order of their generated files.
      storySort: {
        order: [
          "Welcome",
          "*",
          "Practice",
          ["In your engine", "Classic mistakes", "Exercises", "Playground", "Every pair"],
          "Reference",
          [
            "Figure",
            "LiveFigure",
            "Explanation",
            "Sweep",
            "Lesson",
            "IntersectionProvider",
            "Shapes",
            "Annotations",
            "Prose and controls",
          ],
        ],
      },
    },
  },
};

export default preview;
