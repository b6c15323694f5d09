import { renderToString } from "react-dom/server";
import { expect, onTestFinished, test } from "vitest";
import { cdp, userEvent } from "vitest/browser";
import { Explanation, Figure, Hull } from "../../src/index.ts";
import { violationsIn } from "../support/axe.ts";
import { drawn, frames, mount } from "../support/browser.tsx";
import { explained, rods } from "./panel.tsx";

const overflow = (part) => [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];

test.each([1068, 700, 628, 360])(
  "at %i px the picture and every step fit one screen, with all rows or the code, and axe finds nothing",
  async (width) => {
    const panel = await explained(rods(), {}, width);
    const box = (selector) => panel.one(selector).getBoundingClientRect();
    const { top, height } = box(".tangency-figure");
    if (width === 360) expect(box(".tangency-story").bottom - top).toBeLessThanOrEqual(580);
    else expect(height).toBeLessThanOrEqual(680);
    expect(box(".tangency-bars").width).toBeGreaterThanOrEqual(120);
    expect(box(".tangency-hint").left).toBeGreaterThanOrEqual(box(".tangency-compass").right);
    expect(await violationsIn(panel.container)).toEqual([]);

    const parts = ".tangency-story-text, .tangency-step-list, .tangency-step-controls";
    for (const row of panel.all(".tangency-step-row")) {
      row.click();
      await frames(1);
      for (const part of panel.all(parts)) expect(overflow(part), row.textContent).toEqual([0, 0]);
      expect(box(".tangency-figure").height).toBe(height);
    }

    expect(panel.one(".tangency-code").checkVisibility()).toBe(width === 1068);
    panel.one(".tangency-turn").click();
    await frames(2);
    expect(box("[data-marked]").height).toBeGreaterThan(0);
    expect(box("[data-marked]").top).toBeGreaterThanOrEqual(box(".tangency-code").top);
    expect(box("[data-marked]").bottom).toBeLessThanOrEqual(box(".tangency-code").bottom);
    expect(box(".tangency-figure").height).toBe(height);
  },
);

test.each([700, 628])(
  "at %i px two spaces get the whole width, and the figure keeps its height",
  async (width) => {
    // prettier-ignore
    const points = [[1, 0, 0], [-1, 0, 0.5], [0, 1, 0], [0, -1, -1]] as const;
    const hulls = [
      <Hull key="a" id="a" points={points} />,
      <Hull key="b" id="b" points={points} position={[0.5, 0.3, 0.2]} />,
    ];
    const panel = await explained(hulls, {}, width);
    expect(panel.one(".tangency-figure").offsetHeight).toBe(680);
    expect(panel.one(".tangency-view").offsetWidth).toBe(width - 2);
    for (const row of panel.all(".tangency-step-row")) {
      row.click();
      await frames(1);
      for (const part of panel.all(".tangency-story-text, .tangency-step-controls"))
        expect(overflow(part), row.textContent).toEqual([0, 0]);
    }
  },
);

const Wrapped = () => <Explanation between={["a", "b"]} />;
const Ruler = () => null;

/** A figure's height as a server sends it, and once its steps have loaded. */
async function heightsOf(width, props, child) {
  const figure = (
    <Figure {...props}>
      {rods()}
      {child}
    </Figure>
  );
  const sent = mount(
    <div style={{ width }} dangerouslySetInnerHTML={{ __html: renderToString(figure) }} />,
  ).container;
  const { container } = mount(<div style={{ width }}>{figure}</div>);
  await expect.poll(() => container.querySelector(".tangency-sentence")).not.toBeNull();
  const heightOf = (root, part) => root.querySelector(part).offsetHeight;
  return {
    sent: heightOf(sent, ".tangency-figure"),
    loaded: heightOf(container, ".tangency-figure"),
    picture: heightOf(container, ".tangency-view"),
    loading: sent.textContent.includes("Loading the steps"),
  };
}

test.each([700, 360])(
  "at %i px the page does not jump for an explanation that is announced, and grows for any other",
  async (width) => {
    const direct = await heightsOf(width, {}, <Explanation between={["a", "b"]} />);
    expect(direct).toMatchObject({ sent: direct.loaded, loading: true });
    expect(await heightsOf(width, { steps: true }, <Wrapped />)).toEqual(direct);
    expect(await heightsOf(width, {}, <Wrapped />)).toEqual({ ...direct, sent: 458, loading: false });
    const tall = await heightsOf(width, { height: 333, steps: true }, <Wrapped />);
    expect(tall).toMatchObject({ sent: tall.loaded, picture: 333 });
  },
);

test("a child that merely has a between prop gets no room", async () => {
  const { container } = mount(
    <Figure>
      {rods()}
      <Ruler between={["a", "b"]} />
    </Figure>,
  );
  await drawn(container);
  expect(container.querySelector(".tangency-figure").offsetHeight).toBe(458);
});

test("on paper a figure has its whole picture, every row with its bars, and no button or hint", async () => {
  const panel = await explained(rods(), {}, 560);
  await cdp().send("Emulation.setEmulatedMedia", { media: "print" });
  onTestFinished(() => cdp().send("Emulation.setEmulatedMedia", { media: "" }));
  const shown = (selector) => panel.all(selector).filter((part) => part.checkVisibility());
  await expect
    .poll(() => shown("button:not(.tangency-step-row, .tangency-compass), .tangency-hint"))
    .toEqual([]);
  expect(shown(".tangency-step-row .tangency-bars")).toHaveLength(15);
  expect(getComputedStyle(panel.one(".tangency-bar")).printColorAdjust).toBe("exact");
  for (const part of shown(".tangency-figure, .tangency-step-list")) expect(overflow(part)).toEqual([0, 0]);
  expect(panel.one(".tangency-view").offsetHeight).toBe(panel.one("canvas").offsetHeight);
});

test("with no Fullscreen API a figure fills the window, even from inside a transformed box", async () => {
  const { container } = mount(
    <div style={{ width: 300, transform: "scale(1)" }}>
      <Figure>{rods()}</Figure>
    </div>,
  );
  await drawn(container);
  const figure = Object.assign(container.querySelector(".tangency-figure"), { requestFullscreen: undefined });
  const size = () => [figure.offsetWidth, figure.offsetHeight];
  figure.querySelector('[aria-label="Full screen"]').click();
  await expect.poll(size).toEqual([innerWidth, innerHeight]);
  await userEvent.keyboard("{Escape}");
  await expect.poll(size).toEqual([300, 458]);
});
