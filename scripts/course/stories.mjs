// Storybook needs files: for each lesson a page, and a story for each <Case> on it. Their numbers give the sidebar's order.
import { LESSONS } from "./course.mjs";

const exportOf = (preset) => preset.replaceAll(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

function storiesOf({ name, title, chapter, module, page }) {
  const titles = new Map();
  for (const [, preset, own] of page.matchAll(/<Case preset="(.*?)"(?: title=(".*?"))?/g))
    titles.set(preset, titles.get(preset) ?? own);
  const stories = [...titles].map(
    ([preset, own]) =>
      `export const ${exportOf(preset)} = { ...story("${preset}")${own ? `, name: ${own}` : ""} };`,
  );
  return `import { lesson } from "../../../src/lessons/${module}";
import { casesOf } from "../../support/lessonStory.tsx";

export default { id: "${name}", title: "${chapter.title}/${title}" };

const story = casesOf("${name}", lesson);

${stories.join("\n")}
`;
}

const pageOf = (name, file) => `import { Meta } from "@storybook/addon-docs/blocks";
import { CoursePage } from "../../support/CoursePage.tsx";
import * as Stories from "./${file}.stories.tsx";

<Meta of={Stories} />

<CoursePage name="${name}" />
`;

/** Each file's path in stories/course/, with its text. */
export function storyFiles() {
  const chapters = [...new Set(LESSONS.map(({ chapter }) => chapter))];
  const numbered = (i, name) => `${String(i + 1).padStart(2, "0")}-${name}`;
  return LESSONS.flatMap((lesson, i) => {
    const [folder, file] = [
      numbered(chapters.indexOf(lesson.chapter), lesson.chapter.folder),
      numbered(i, lesson.name),
    ];
    return [
      [`${folder}/${file}.mdx`, pageOf(lesson.name, file)],
      [`${folder}/${file}.stories.tsx`, storiesOf(lesson)],
    ];
  });
}
