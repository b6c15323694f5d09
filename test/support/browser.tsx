import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { expect, onTestFinished } from "vitest";
import { commands } from "vitest/browser";
import "../../src/style.css";

/** Renders under StrictMode until the test ends. */
export function mount(element) {
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  const render = (next) => root.render(<StrictMode>{next}</StrictMode>);
  const unmount = () => {
    root.unmount();
    container.remove();
  };
  onTestFinished(unmount);
  render(element);
  return { container, render, unmount };
}

export const readout = (container) => container.querySelector(".tangency-readout")?.textContent ?? "";

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export async function drag(from, to) {
  await commands.mouseMove(from);
  await commands.mouseDown();
  await commands.mouseMove(to, 4);
  await commands.mouseUp();
}

export async function frames(count = 2) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

/** Has figures really drawn until the test ends. Call it before mounting what `colorsIn` or `pictureOf` looks at. */
export function drawPixels() {
  globalThis.skipsDrawing = false;
  onTestFinished(() => void (globalThis.skipsDrawing = true));
}

export function pictureOf(container) {
  expect(globalThis.skipsDrawing, "drawPixels() comes first").toBe(false);
  return container.querySelector("canvas").toDataURL();
}

/** How many colours a thumbnail of the canvas has: a blank one has one. */
export function colorsIn(canvas) {
  expect(globalThis.skipsDrawing, "drawPixels() comes first").toBe(false);
  if (!canvas?.width) return 0;
  const copy = new OffscreenCanvas(64, 64).getContext("2d");
  copy.drawImage(canvas, 0, 0, 64, 64);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
}

/** A shape's handle, once it has been placed. */
export async function handle(container, shape, name = "move") {
  const find = () =>
    container.querySelector(`.tangency-handle[data-shape="${shape}"][data-handle="${name}"]`);
  await expect.poll(() => find()?.style.visibility).toBe("");
  await drawn(container);
  return find();
}

export async function drawn(container) {
  await expect.poll(() => container.querySelector("canvas")).not.toBeNull();
  await expect.poll(() => container.querySelector(".tangency-figure:not([data-status=drawn])")).toBeNull();
  await frames(3);
}

export const problems = (container) => container.querySelector(".tangency-problems")?.textContent ?? "";
