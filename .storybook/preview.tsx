import { DocsContainer } from "@storybook/addon-docs/blocks";
import type { Preview } from "@storybook/react-vite";
import type { ComponentProps, ReactNode } from "react";
import { themes } from "storybook/theming";
import { Themed } from "../src/drawing/Themed.tsx";
import { IntersectionProvider } from "../src/index.ts";
import "../src/style.css";
import { spellOutLinkedArgs } from "../stories/support/linkedArgs.ts";
import { CourseLink } from "../stories/support/progress.tsx";
import { CodeOrMaths } from "../stories/support/prose.tsx";
import { InLanguage, LANGUAGE_MENU, useLocale } from "./language.tsx";
import "./preview.css";

spellOutLinkedArgs();

const theme = matchMedia("(prefers-color-scheme: dark)").matches ? themes.dark : themes.light;

// The theme root lets prose use the figures' colours, and the provider lets it name the shapes of a <SharedCanvas>.
const Container = (props: ComponentProps<typeof DocsContainer>): ReactNode => (
  <Themed>
    <InLanguage locale={useLocale()}>
      <IntersectionProvider>
        <DocsContainer {...props} theme={theme} />
      </IntersectionProvider>
    </InLanguage>
  </Themed>
);

// The props reader calls every union just "union".
const spellOutUnions: NonNullable<Preview["argTypesEnhancers"]>[number] = ({ argTypes }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => {
      const raw = argType.table?.type?.summary === "union" && argType.type?.raw;
      const summary = raw && raw.startsWith("Vec3 |") ? "[x, y, z] | { x, y, z }" : raw;
      const spelt = summary ? { ...argType, table: { ...argType.table, type: { summary } } } : argType;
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
    docs: { container: Container, codePanel: true, components: { a: CourseLink, code: CodeOrMaths } },
    options: {
      // A title with no chapter would stand above all chapters, whatever its place here.
      // Storybook reads this list without running the file, so it cannot come from the catalogue.
      storySort: {
        order: [
          "Welcome",
          "Foundations",
          ["Vector projection", "Intervals", "Signed distance", "Closest point"],
          "Spheres",
          ["Sphere and sphere", "Sphere and AABB", "Sphere and OBB", "Sphere and plane"],
          "Boxes and planes",
          ["AABB and AABB", "AABB and plane", "OBB and plane", "Plane and plane"],
          "Separating axes",
          [
            "The separating axis",
            "AABB and OBB",
            "OBB and OBB",
            "Pushing out",
            "Triangle and box",
            "Triangle and triangle",
          ],
          "Triangles",
          ["The plane of a triangle", "Point in triangle", "Barycentric weights"],
          "Rays",
          ["Ray and plane", "Ray and triangle", "Möller–Trumbore", "Ray and sphere", "Ray and box"],
          "Convex shapes",
          [
            "Polygons",
            "The convex hull",
            "The support function",
            "The Minkowski difference",
            "GJK",
            "EPA",
            "The contact manifold",
          ],
          "Moving shapes",
          ["Tunnelling", "A swept sphere", "A swept AABB", "Time of impact"],
          "Meshes",
          ["Bounding volumes", "A tree of boxes", "Point in a mesh", "The frustum"],
          "In a game",
          ["Picking", "Navigation mesh", "Capsules", "Broad phase", "Rounding"],
          "Practice",
          ["In your engine", "Classic mistakes", "Exercises", "Playground", "Every pair"],
          "Reference",
          [
            "Figure",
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
