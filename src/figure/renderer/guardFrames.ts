import type { RenderCallback, RootStore } from "@react-three/fiber";
import { messageOf } from "../../drawing/problems.ts";
import { stageOf } from "../../drawing/Stage.ts";

/** Helpers such as drei's ContactShadows call methods that the stand-in for a renderer does not have. */
const NEEDS_RENDERER = /\b(gl|renderer)\.\w+|RenderTarget/;

export function describeFault(where: string, error: unknown): string {
  const message = messageOf(error).replace(/\.$/, "");
  const advice =
    " Helpers that need a real renderer, such as ContactShadows, work only in your own <Canvas>.";
  return `${where}: ${message}.${NEEDS_RENDERER.test(message) ? advice : ""}`;
}

const guarded = new WeakSet<RootStore>();

/**
 * react-three-fiber runs every canvas on the page in one loop with no `try`, so a throw in one `useFrame` would
 * blank all later figures. This keeps it in its own figure, and names it there.
 */
export function guardFrames(store: RootStore): void {
  if (guarded.has(store)) return;
  guarded.add(store);
  const { internal } = store.getState();
  const { subscribe } = internal;
  const stage = stageOf(store);

  internal.subscribe = (callback, priority, owner) => {
    let failed: RenderCallback | null = null;
    const current: RenderCallback = (state, delta, frame) => {
      const { scene, camera, gl } = store.getState();
      const { overrideMaterial, background } = scene;
      try {
        callback.current(state, delta, frame);
        // The message outlasts a throw that happens only once, until the callback is another.
        if (failed && failed !== callback.current) stage.report(callback, (failed = null));
      } catch (error) {
        if (!failed) console.error(error);
        failed = callback.current;
        stage.report(callback, describeFault("A useFrame callback threw", error));
        // It may have been halfway through a pass of its own, or have taken the drawing over.
        Object.assign(scene, { overrideMaterial, background });
        if (priority > 0) gl.render(scene, camera);
      }
    };
    const unsubscribe = subscribe({ current }, priority, owner);
    return () => {
      unsubscribe();
      stage.report(callback, null);
    };
  };
}
