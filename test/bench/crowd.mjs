// Crowds through the real components in Chromium, beside plain react-three-fiber meshes.
import { header, median, row, withScript } from "./inChromium.mjs";

const FRAMES = 20;
const ROUNDS = 3;

const show = (page, ...args) => page.evaluate((given) => window.show(...given), args);
const play = (page) => page.evaluate((frames) => window.play(frames), FRAMES);
const against = (ours, other, unit) => [
  `${ours.toFixed(1)} ${unit}`,
  `${other.toFixed(1)} ${unit}`,
  `${(ours / other).toFixed(2)}×`,
];

async function moving({ page, time, heap, close }, of, count) {
  // A small crowd first, so that compiled code does not count as the large one's memory.
  await show(page, of, 300, true);
  await play(page);
  await show(page, of, 0);
  const empty = await heap();
  await show(page, of, count, true);
  await play(page);
  const frames = () => page.evaluate(() => window.frameCount());
  const times = [];
  let drawCalls;
  for (let round = 0; round < ROUNDS; round++) {
    const [ms, played] = await time(async () => {
      const first = await frames();
      drawCalls = await play(page);
      return (await frames()) - first;
    });
    times.push(ms / played);
  }
  const mb = median([await heap(), await heap(), await heap()]) - empty;
  await show(page, of, count);
  const mbAfterRender = (await heap()) - empty;
  await close();
  return { ms: median(times), drawCalls, mb, mbAfterRender };
}

async function comingAndGoing({ page, time, close }, of) {
  const times = { mount: { 1000: [], 10_000: [] }, unmount: { 1000: [], 10_000: [] } };
  await show(page, of, 1000);
  await show(page, of, 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [1000, 10_000]) {
      times.mount[count].push((await time(() => show(page, of, count)))[0]);
      times.unmount[count].push((await time(() => show(page, of, 0)))[0]);
    }
  }
  await close();
  return times;
}

await withScript("crowdPage.jsx", async (open) => {
  header(
    "Moving spheres",
    "Draw calls",
    "Plain",
    "A frame",
    "Plain",
    "Ratio",
    "Heap",
    "Plain",
    "Ratio",
    "After a render",
  );
  for (const count of [2000, 10_000]) {
    const ours = await moving(await open(), "tangency", count);
    const plain = await moving(await open(), "plain", count);
    row(
      count.toLocaleString("en"),
      ours.drawCalls,
      plain.drawCalls,
      ...against(ours.ms, plain.ms, "ms"),
      ...against(ours.mb, plain.mb, "MB"),
      `${(ours.mbAfterRender / plain.mbAfterRender).toFixed(2)}×`,
    );
  }

  header("Work", "10,000 spheres", "1,000 spheres", "Ratio");
  const valid = await comingAndGoing(await open(), "tangency");
  const invalid = await comingAndGoing(await open(), "invalid");
  for (const [name, times] of Object.entries({
    Mount: valid.mount,
    Unmount: valid.unmount,
    "Report as invalid": invalid.mount,
  })) {
    row(name, ...against(median(times[10_000]), median(times[1000]), "ms"));
  }
});
