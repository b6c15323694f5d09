import { describe, expect, test } from "vitest";
import { commands, userEvent } from "vitest/browser";
import { Projection } from "../../src/drawing/Projection.ts";
import { Viewpoint } from "../../src/figure/camera/Viewpoint.ts";
import { along, distance, sub } from "../../src/geometry/vector.ts";
import { LessonFigure } from "../../src/lessons/frame/LessonFigure.tsx";
import { presetCamera } from "../../src/lessons/frame/presetCamera.ts";
import { sceneOf, valuesOf } from "../../src/lessons/frame/values.ts";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { noSteeperThan } from "../../src/lessons/in-a-game/navigation-mesh/level.ts";
import { flat, locate } from "../../src/lessons/in-a-game/navigation-mesh/locate.ts";
import { walk } from "../../src/lessons/in-a-game/navigation-mesh/walk.ts";
import { cameraOf, rayThrough } from "../../src/lessons/in-a-game/picking/camera.ts";
import { hitsAlong } from "../../src/lessons/in-a-game/picking/pick.ts";
import { Random } from "../../src/practice/search/random.ts";
import { drag, drawn, frames, handle, middleOf, mount, readout } from "../support/browser.tsx";

async function click(at) {
  await commands.mouseMove(at);
  await commands.mouseDown();
  await commands.mouseUp();
}

async function open(name, presetName, values) {
  const { lesson } = await CATALOGUE[name].load();
  const preset = lesson.presets[presetName];
  const settled = [];
  const { container } = mount(
    <LessonFigure
      name={name}
      entry={CATALOGUE[name]}
      lesson={lesson}
      preset={preset}
      values={values}
      onSettle={(next) => settled.push(next)}
    />,
  );
  await expect.poll(() => readout(container)).toMatch(/\w/);
  await drawn(container);
  const find = (selector) => container.querySelector(selector);
  return {
    container,
    find,
    preset,
    settled,
    says: (pattern) => expect.poll(() => readout(container)).toMatch(pattern),
    input: (label) =>
      [...container.querySelectorAll("label")].find((each) => each.textContent.startsWith(label)).control,
    /** Where a point of the world is on the page, until the camera is turned. */
    onPage: (point) => {
      const { x, y, width, height } = find("canvas").getBoundingClientRect();
      const viewpoint = new Viewpoint();
      viewpoint.setAspect(width / height);
      viewpoint.jumpTo(presetCamera(preset, undefined, width / height));
      const [across, down] = new Projection(viewpoint.camera.get(), { width, height }).project(point);
      return [x + across, y + down];
    },
  };
}

async function press(element, keys) {
  element.focus();
  await userEvent.keyboard(keys);
}

describe("picking", () => {
  test("a click on the player's screen, or on a thing in the figure, picks", async () => {
    const { find, says, settled, onPage } = await open("picking", "miss");
    const { x, y } = find(".tangency-player-view").getBoundingClientRect();
    await click([x + 128, y + 70]);
    await says(/Picked the gem.*4 of the 26/);
    expect(settled.at(-1)).toMatchObject({
      pixelX: expect.closeTo(128, -0.5),
      pixelY: expect.closeTo(70, -0.5),
    });
    await drag([x + 128, y + 70], [x + 175, y + 115]);
    await says(/Picked the crate/);
    await click(onPage([2.8, 1.4, 1.6]));
    await says(/Picked the tent/);
  });

  test("the keyboard moves the click", async () => {
    const { input, says } = await open("picking", "shared-edge");
    await press(input("Pixel down"), "{Home}");
    await says(/Nothing picked/);
  });

  test.each([-45, -25, 0, 20, 45])("at %i° the ray picks what is painted on each pixel", async (angle) => {
    const { container, preset } = await open("picking", "miss", { walk: angle });
    const camera = cameraOf(sceneOf(preset, { ...valuesOf(preset), walk: angle }));
    const polygons = [...container.querySelectorAll(".tangency-player-view polygon")];
    const pixels = Array.from({ length: 1600 }, (_, i) => [
      8 * (i % 40) + 0.37,
      5 * Math.floor(i / 40) + 0.61,
    ]);
    const painted = pixels.map(
      (pixel) => polygons.findLast((each) => each.isPointInFill(new DOMPoint(...pixel)))?.dataset.thing,
    );
    expect(new Set(painted).size).toBeGreaterThan(2);
    expect(pixels.map((pixel) => hitsAlong(rayThrough(camera, pixel))[0]?.thing.name)).toEqual(painted);
  });
});

describe("navigation-mesh", () => {
  test("clicks walk the agent: into the pond's edge, then round it to solve the challenge", async () => {
    const { find, says, settled, onPage } = await open("navigation-mesh", "challenge");
    const walkTo = async (point) => {
      const before = settled.length;
      await click(onPage(point));
      await expect.poll(() => settled.length).toBe(before + 1);
    };
    await walkTo([0, 0, 0.5]);
    await says(/At the edge/);
    for (const point of [
      [0, 0, 2.5],
      [-3.5, 0.2, 1.6],
      [-3, 0.2, -1.5],
    ]) {
      await walkTo(point);
      await says(/On the mesh/);
    }
    await walkTo([1, 1.5, -1.12]);
    await expect.poll(() => find(".tangency-challenge-state").dataset.solved).toBe("true");
  });

  test("a drag turns the camera and orders no walk", async () => {
    const { find, settled, input, says } = await open("navigation-mesh", "too-steep");
    const [x, y] = middleOf(find("canvas"));
    await drag([x, y], [x + 60, y]);
    await frames(5);
    expect(input("Goal x").value).toBe("4.5");
    expect(settled).toEqual([]);
    await press(input("Slope limit"), "{End}");
    await says(/On the mesh/);
  });

  test("a walk goes exactly as far as there is floor (seed 1)", () => {
    const random = new Random(1);
    // Half units put many walks along edges and through corners.
    const spot = () => [Math.round(random.between(-11, 11)) / 2, 0, Math.round(random.between(-7, 7)) / 2];
    const floor = noSteeperThan(45);
    const walks = Array.from({ length: 400 }, () => [spot(), spot()]).filter(([start]) =>
      locate(floor, start),
    );
    expect(walks.length).toBeGreaterThan(100);
    for (const [start, goal] of walks) {
      const { end, arrived } = walk(floor, start, goal);
      const way = sub(flat(end.position), start);
      for (let i = 0; i < 20; i++) expect(locate(floor, along(start, way, i / 20.01))).not.toBeNull();
      if (arrived) expect(distance(flat(end.position), goal)).toBeLessThan(1e-9);
      else expect(locate(floor, along(end.position, sub(goal, start), 1e-6))).toBeNull();
    }
  });
});

test("capsules: the goal follows a click, a drag and the keys, and stays on the floor", async () => {
  const { container, says, settled, onPage } = await open("capsules", "head-on");
  const goal = () => ["x", "y", "z"].map((axis) => settled.at(-1)?.[`goal_position_${axis}`]);
  await press(await handle(container, "goal"), "{ArrowRight}");
  await says(/Sliding/);
  await click(onPage([2, 0, 1]));
  await says(/Free/);
  expect(distance(goal(), [2, 0, 1])).toBeLessThan(0.05);
  await drag(middleOf(await handle(container, "goal")), onPage([2, 0, -2]));
  await says(/Sliding/);
  expect(goal()[1]).toBe(0);
  expect(distance(goal(), [2, 0, -2])).toBeLessThan(0.6);
});

test("broad-phase: the counts are live, and the switch changes the tests but not the hits", async () => {
  const { container, find, input, says } = await open("broad-phase", "crowd");
  const counts = () =>
    [...container.querySelectorAll(".tangency-tally > b")].map((each) =>
      Number(each.textContent.replace(",", "")),
    );
  const first = counts();
  await expect.poll(counts).not.toEqual(first);
  await click(middleOf(find('[aria-label="Pause"]')));
  await click(middleOf(input("Use the broad phase")));
  await says(/Every pair.*44,850, for 44,850/);
  const [skipped, , hits] = counts();
  expect(skipped).toBe(0);
  await press(input("Use the broad phase"), " ");
  await expect.poll(() => counts()[0]).toBeGreaterThan(44000);
  expect(counts()[2]).toBe(hits);
});

test("rounding: a slider runs the tests again", async () => {
  const { input, says } = await open("rounding", "exactly-zero");
  await press(input("Size"), "{Home}");
  await says(/Epsilon too large/);
  await press(input("Size"), "{End}");
  await says(/Epsilon too small/);
  await press(input("Distance"), "{End}");
  await says(/Too far out/);
});
