// Runs in Node for browser tests: synthetic DOM events cannot capture a pointer, a real mouse can.

async function toPage({ frame }, [x, y]) {
  const element = await (await frame()).frameElement();
  const box = await element.boundingBox();
  const zoom = box.width / (await element.evaluate((iframe) => iframe.clientWidth));
  return [box.x + x * zoom, box.y + y * zoom];
}

export const mouseCommands = {
  async mouseMove(context, point, steps = 1) {
    await context.page.mouse.move(...(await toPage(context, point)), { steps });
  },
  mouseDown: (context) => context.page.mouse.down(),
  mouseUp: (context) => context.page.mouse.up(),
};
