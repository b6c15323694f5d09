import { WebGLRenderer } from "three";
import { Cell } from "../../state/cell.ts";

// A browser keeps only about sixteen WebGL contexts alive, so all figures on a page draw through one.

const RESTORE_PATIENCE_MS = 1000;

let renderer: WebGLRenderer | null | undefined;

/** Rises when the context is lost or is back, and figures should draw again. */
export const contextChanges = new Cell(0);

/** `null` where the browser has no WebGL 2. */
export function sharedRenderer(): WebGLRenderer | null {
  if (renderer === undefined) renderer = createRenderer();
  return renderer;
}

function createRenderer(): WebGLRenderer | null {
  const canvas = document.createElement("canvas");
  // Asking first keeps three from logging an error where there is no WebGL.
  const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
  if (!context) return null;
  const created = new WebGLRenderer({ canvas, context, alpha: true });
  created.setClearColor(0, 0);

  let patience: ReturnType<typeof setTimeout>;
  const tell = (): void => contextChanges.set(contextChanges.get() + 1);
  const recovered = (): void => {
    clearTimeout(patience);
    tell();
  };
  const replace = (): void => {
    const fresh = createRenderer();
    if (!fresh) return void (patience = setTimeout(replace, 5 * RESTORE_PATIENCE_MS));
    created.dispose();
    renderer = fresh;
    recovered();
  };
  // A context that was pushed out by a page's other canvases is never restored.
  canvas.addEventListener("webglcontextlost", () => {
    patience = setTimeout(replace, RESTORE_PATIENCE_MS);
    tell();
  });
  canvas.addEventListener("webglcontextrestored", recovered);
  return created;
}
