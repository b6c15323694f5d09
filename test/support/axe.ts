import axe from "axe-core";

// A theme changes nothing but colours, so the other rules need only run once.
const ON_COLOR = { runOnly: ["color-contrast", "link-in-text-block"] };

/** What axe finds in a mounted figure, on a light page and on a dark one. */
export async function violationsIn(container) {
  const found = [];
  for (const [theme, color, background, rules] of [
    ["light", "#1b2230", "#ffffff", {}],
    ["dark", "#e9edf4", "#14181f", ON_COLOR],
  ] as const) {
    Object.assign(container.style, { color, background });
    container.dataset.theme = theme;
    await new Promise(requestAnimationFrame);
    const { violations } = await axe.run(container, {
      resultTypes: ["violations"],
      preload: false,
      ...rules,
    });
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${theme} ${id}: ${html} ${failureSummary}`),
      ),
    );
  }
  return found;
}
