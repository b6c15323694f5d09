import { expect, test, vi } from "vitest";
import { commands, page, userEvent } from "vitest/browser";
import * as T from "../../src/index.ts";
import { Probe } from "../components/Probe.tsx";
import {
  drag,
  drawn,
  drawPixels,
  frames,
  handle,
  middleOf,
  mount,
  pictureOf,
  problems,
  readout,
} from "../support/browser.tsx";

test("prose reads a shared figure, while another figure keeps the same ids to itself", async () => {
  const log = [];
  const useBoth = () => [
    T.useShape("a", "sphere")?.radius,
    T.useShape("a", "obb"),
    T.useIntersections().length,
  ];
  const { container } = mount(
    <T.IntersectionProvider>
      <Probe use={useBoth} log={log} />
      <T.Figure height={100}>
        <T.Sphere id="a" radius={5} />
      </T.Figure>
      <T.Figure shared height={100}>
        <T.Sphere id="a" radius={2} />
        <T.Sphere id="b" center={[2.5, 0, 0]} radius={1} />
      </T.Figure>
    </T.IntersectionProvider>,
  );
  await expect.poll(() => log.at(-1)).toEqual([2, null, 1]);
  expect(problems(container)).toBe("");
});

test("two shared figures each speak of their own shapes, and an id that both use is named", async () => {
  const { container } = mount(
    <T.IntersectionProvider>
      {["b", "c"].map((id, i) => (
        <T.Figure key={id} shared height={100}>
          <T.Sphere id="a" radius={1} />
          <T.Sphere id={id} center={[3 + i, 0, 0]} radius={1} />
        </T.Figure>
      ))}
    </T.IntersectionProvider>,
  );
  await expect.poll(() => container.textContent).toMatch(/a and b are 1 apart.*a and c are 2 apart/);
  expect(problems(container)).toMatch(/id="a".*another shared figure/);
});

test("a name in prose and its shape light each other up", async () => {
  drawPixels();
  const { container } = mount(
    <T.IntersectionProvider>
      <T.ShapeName id="ball" />
      <T.Figure shared height={200}>
        <T.Sphere id="ball" label="the ball" radius={1} />
      </T.Figure>
    </T.IntersectionProvider>,
  );
  await commands.mouseMove([1000, 800]);
  await drawn(container);
  const name = container.querySelector("bdi");
  expect(name.textContent).toBe("the ball");
  expect(getComputedStyle(name).color).toBe(
    getComputedStyle(container.querySelector(".tangency-label")).color,
  );
  const plain = pictureOf(container);
  name.focus();
  await expect.poll(() => pictureOf(container) === plain).toBe(false);
  name.blur();
  await expect.poll(() => pictureOf(container) === plain).toBe(true);
  await commands.mouseMove(middleOf(container.querySelector("canvas")));
  await expect.poll(() => name.hasAttribute("data-lit")).toBe(true);
});

test.each([
  ["xy", 2],
  ["xz", 1],
  ["yz", 0],
])("a flat figure in %s measures overlap, drags and turns within its plane", async (plane, out) => {
  const along = (size) => (plane === "yz" ? [0, 0, size] : [size, 0, 0]);
  const halfSize = [1, 1, 1].with(out, 0);
  const changed = vi.fn();
  const { container } = mount(
    <T.Figure plane={plane} height={250}>
      <T.AABB id="a" halfSize={halfSize} />
      <T.OBB id="b" center={along(1.25)} halfSize={halfSize} draggable onChange={changed} />
    </T.Figure>,
  );
  await expect.poll(() => readout(container)).toMatch(/^Overlapping.* is 0\.75\.$/);
  await handle(container, "b");
  expect(container.querySelectorAll('[data-handle^="size"]')).toHaveLength(2);
  for (const name of ["move", "turn"]) {
    const [x, y] = middleOf(await handle(container, "b", name));
    await drag([x, y], [x + 30, y + 22]);
  }
  const { center, quaternion } = changed.mock.lastCall[0];
  expect(center.map((part) => part !== 0)).toEqual([true, true, true].with(out, false));
  expect(quaternion.slice(0, 3).map((part) => Math.abs(part) > 1e-14)).toEqual(
    [false, false, false].with(out, true),
  );
});

test("marks={false} keeps the verdict, and an own readout takes its place", async () => {
  const onReset = vi.fn();
  const scene = (props) => (
    <T.Figure height={120} onReset={onReset} {...props}>
      <T.Sphere radius={1} />
      <T.Sphere center={[3, 0, 0]} radius={1} />
    </T.Figure>
  );
  const { container, render } = mount(scene());
  await expect.poll(() => container.querySelector(".tangency-label")?.textContent).toBe("gap 1");
  render(scene({ marks: false }));
  await expect.poll(() => container.querySelector(".tangency-label")).toBeNull();
  expect(readout(container)).toContain("1 apart");
  render(scene({ readout: <b>Mine</b> }));
  await expect.poll(() => readout(container)).toBe("Mine");
  await page.getByRole("button", { name: "Reset" }).click();
  expect(onReset).toHaveBeenCalledOnce();
});

test("with transition, a changed prop is reached by degrees, and exactly", async () => {
  const log = [];
  const useX = () => T.useShape("ball", "sphere")?.center[0];
  const scene = (x) => (
    <T.Figure transition height={60} grid={false} panel={<Probe use={useX} log={log} />}>
      <T.Sphere id="ball" center={[x, 0, 0]} radius={1} />
    </T.Figure>
  );
  const { container, render } = mount(scene(0));
  await drawn(container);
  const now = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  render(scene(0.3));
  await frames(5);
  now.mockReturnValue(performance.now() + 100);
  await expect.poll(() => log.at(-1)).toBeGreaterThan(0);
  expect(log.at(-1)).toBeLessThan(0.3);
  now.mockRestore();
  await expect.poll(() => log.at(-1)).toBe(0.3);
});

test.each([
  ["on a huge floor", [0, 1, 0], <T.AABB key="" center={[0, -1, 0]} halfSize={[5000, 1, 5000]} />, true],
  ["far from the origin", [3e9, 1, 0], <T.Sphere key="" center={[3e9 + 3, 1, 0]} radius={1} />, false],
])("a ball %s follows the pointer", async (_, center, other, close) => {
  const { container } = mount(
    <T.Figure height={250} camera={close ? { position: [0, 4, 12], target: center } : undefined}>
      <T.Sphere id="ball" center={center} radius={1} draggable />
      {other}
    </T.Figure>,
  );
  const [ball, edge] = [await handle(container, "ball"), await handle(container, "ball", "radius")];
  const [x, y] = middleOf(ball);
  expect(middleOf(edge)[0] - x).toBeGreaterThan(20);
  await drag([x, y], [x - 17, y]);
  await expect.poll(() => Math.abs(middleOf(ball)[0] - (x - 17))).toBeLessThan(3);
});

test("a change that onChange throws at does not happen, and Reset clears refused text", async () => {
  const refuse = () => {
    throw new Error("no");
  };
  const { container } = mount(
    <T.Figure height={150}>
      <T.Sphere id="a" radius={1} />
      <T.Sphere id="b" center={[3, 0, 0]} radius={1} draggable onChange={refuse} />
    </T.Figure>,
  );
  (await handle(container, "b")).focus();
  await userEvent.keyboard("{ArrowRight}");
  await expect.poll(() => problems(container)).toContain("refused");
  expect(readout(container)).toContain("are 1 apart");
  await page.getByRole("button", { name: "Edit numbers" }).click();
  await page.getByLabelText("b radius").fill("big");
  await userEvent.keyboard("{Enter}");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect.element(page.getByLabelText("b radius")).toHaveValue("1");
});

test.each([false, true])(
  "in a flat figure, hooks, events and a challenge get what it shows (shared: %s)",
  async (shared) => {
    const [contacts, onEnter] = [[], vi.fn()];
    const probe = <Probe use={T.useContact.bind(null, "a", "b")} log={contacts} />;
    const challenge = <T.Challenge task="" check={({ b }) => `b is at ${b.center.join()}`} />;
    const { container } = mount(
      <T.IntersectionProvider>
        <T.Figure
          plane="xy"
          height={120}
          shared={shared}
          panel={!shared && [probe, challenge].map((part, i) => <div key={i}>{part}</div>)}
        >
          <T.AABB id="a" halfSize={[1, 1, 1]} onIntersectionEnter={onEnter} />
          <T.AABB id="b" center={[1.5, 0, 9]} halfSize={[1, 1, 1]} />
        </T.Figure>
        {shared && probe}
        {shared && challenge}
      </T.IntersectionProvider>,
    );
    await expect.poll(() => readout(container)).toMatch(/^Overlapping.* is 0\.5\.$/);
    await expect.poll(() => contacts.at(-1)).toMatchObject({ distance: -0.5, normal: [1, 0, 0] });
    expect(onEnter.mock.calls).toEqual([["b"]]);
    expect(container.textContent).toContain("b is at 1.5,0,0");
  },
);
