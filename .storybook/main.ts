import type { StorybookConfig } from "@storybook/react-vite";
import { spawn } from "node:child_process";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { mergeConfig, type Plugin } from "vite";

/** Pages, listings and the lessons' stories are generated, so an edit to their source runs that again. */
const regenerate: Plugin = {
  name: "regenerate",
  configureServer: ({ watcher }) =>
    void watcher.add("src").on("change", (file) => {
      if (/src.(lessons|explain)./.test(file) && !file.includes(".generated."))
        spawn(process.execPath, ["scripts/generate.mjs"], { stdio: "inherit" });
    }),
};

const config: StorybookConfig = {
  framework: "@storybook/react-vite",
  // STORIES=course/02-spheres builds just that folder of stories/, which is much quicker while writing a chapter.
  stories: [`../stories/${process.env.STORIES ?? "."}/**/*.@(mdx|stories.tsx)`],
  addons: [
    {
      name: "@storybook/addon-docs",
      options: {
        mdxPluginOptions: { mdxCompileOptions: { remarkPlugins: [remarkGfm, remarkMath] } },
      },
    },
    "@storybook/addon-a11y",
  ],
  // Names survive minifying, since "Show code" reads them off the components.
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [regenerate],
      build: { rolldownOptions: { output: { keepNames: true } }, chunkSizeWarningLimit: 2000 },
    }),
  features: { actions: false, backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
