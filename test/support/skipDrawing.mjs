/**
 * Runs in a page. Drawing in software is most of a browser test's time, so this turns it off: WebGL is still there and
 * figures are laid out and dragged as ever, but their canvases stay blank while `globalThis.skipsDrawing` is true.
 */
export function skipDrawing({ andShaders = false } = {}) {
  globalThis.skipsDrawing = true;
  const gl = WebGL2RenderingContext.prototype;
  for (const [owner, name] of [
    ...["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"].map((call) => [
      gl,
      call,
    ]),
    [CanvasRenderingContext2D.prototype, "drawImage"],
  ]) {
    const real = owner[name];
    owner[name] = function (...given) {
      if (!globalThis.skipsDrawing) real.apply(this, given);
    };
  }
  if (!andShaders) return;
  // A page that will never draw need not compile the real ones.
  const shaderSource = Reflect.get(gl, "shaderSource");
  gl.shaderSource = function (shader) {
    shaderSource.call(this, shader, "#version 300 es\nvoid main() {}");
  };
}
