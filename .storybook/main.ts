import type { StorybookConfig } from "@storybook/react-vite";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { mergeConfig } from "vite";
// @ts-expect-error -- the build's scripts are JavaScript
import { remarkListings } from "../scripts/listings/pages.mjs";

const config: StorybookConfig = {
  framework: "@storybook/react-vite",
  // STORIES=boxes builds just stories/boxes, which is much quicker while writing a chapter.
  stories: [`../stories/${process.env.STORIES ?? "."}/**/*.@(mdx|stories.tsx)`],
  addons: [
    {
      name: "@storybook/addon-docs",
      options: {
        mdxPluginOptions: { mdxCompileOptions: { remarkPlugins: [remarkGfm, remarkMath, remarkListings] } },
      },
    },
    "@storybook/addon-a11y",
  ],
  // Names survive minifying, since "Show code" reads them off the components.
  viteFinal: (vite) =>
    mergeConfig(vite, {
      build: { rolldownOptions: { output: { keepNames: true } }, chunkSizeWarningLimit: 2000 },
    }),
  features: { actions: false, backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
