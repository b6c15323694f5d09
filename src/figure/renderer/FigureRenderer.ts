import { Vector2, type Camera, type Scene, type WebGLRenderer } from "three";
import { element } from "../../drawing/dom.ts";
import type { Stage } from "../../drawing/Stage.ts";
import { Cell } from "../../state/cell.ts";
import { loadedNow, loadOnce } from "../../state/onDemand.ts";
import { meshesIn } from "../camera/meshLandmarks.ts";
import { describeFault } from "./guardFrames.ts";
import { sharedRenderer } from "./sharedRenderer.ts";

export const loadVectors = (): Promise<typeof import("./vectors.ts")> => import("./vectors.ts");

function workingRenderer(): WebGLRenderer | null {
  const renderer = sharedRenderer();
  return renderer?.getContext().isContextLost() ? null : renderer;
}

/** Stands in for a renderer in one figure: it draws with the shared one, and copies the picture over. Without WebGL, it draws in SVG. */
export class FigureRenderer {
  /** Replaced by the figure's own canvas before anything is drawn. */
  domElement!: HTMLCanvasElement;
  readonly status = new Cell<"waiting" | "drawn" | "unsupported">("waiting");
  /** Why the scene cannot be drawn whole. Until that is cleared, only our own drawing is. */
  readonly fault = new Cell<string | null>(null);
  stage: Stage | null = null;
  readonly visible = new Cell(false);
  /** Whether the scene has changed since the last picture. */
  stale = true;
  readonly #size = new Vector2();
  #pixelRatio = 1;
  #vectors: HTMLElement | undefined;
  #shown: [Scene, Camera] | undefined;
  // The first picture is drawn even off screen, so that scrolling never uncovers a blank.
  #owed = true;

  readonly attach = ({ canvas }: { canvas: unknown }): this => {
    this.domElement = canvas as HTMLCanvasElement;
    return this;
  };

  setSize(width: number, height: number): void {
    this.#size.set(width, height);
    Object.assign(this.domElement.style, { width: `${width}px`, height: `${height}px` });
  }

  setPixelRatio(ratio: number): void {
    this.#pixelRatio = ratio;
  }

  getPixelRatio(): number {
    return this.#pixelRatio;
  }

  /** Has the next frame drawn even off screen: something that loaded late belongs in the first picture. */
  owePicture(): void {
    this.#owed = true;
  }

  render(scene: Scene, camera: Camera): void {
    this.stale = true;
    this.#shown = [scene, camera];
    if (!(this.visible.get() || this.#owed) || this.#size.x < 1 || this.#size.y < 1) return;
    const renderer = workingRenderer();
    if (renderer) {
      this.#drawTo(this.domElement, renderer, this.#pixelRatio);
      this.#vectors?.remove();
    } else if (!this.#drawVectors()) return;
    this.stale = this.#owed = false;
    this.status.set("drawn");
  }

  bitmapOfMeshes(scale: number): HTMLCanvasElement | null {
    const renderer = workingRenderer();
    if (!renderer || !this.#shown || meshesIn(this.#shown[0], this.stage!.root).length === 0) return null;
    return this.#drawTo(element("canvas", ""), renderer, scale);
  }

  #drawTo(canvas: HTMLCanvasElement, renderer: WebGLRenderer, pixelRatio: number): HTMLCanvasElement {
    if (renderer.getPixelRatio() !== pixelRatio || !renderer.getSize(new Vector2()).equals(this.#size))
      renderer.setDrawingBufferSize(this.#size.x, this.#size.y, pixelRatio);
    this.#renderSafely(renderer, ...this.#shown!);

    const picture = renderer.domElement;
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    const context = canvas.getContext("2d");
    context?.clearRect(0, 0, canvas.width, canvas.height);
    context?.drawImage(picture, 0, 0);
    return canvas;
  }

  /** The canvas stays on top, blank, to take the pointer. Returns false while the painter has not loaded. */
  #drawVectors(): boolean {
    const { stage, domElement: canvas } = this;
    const vectors = loadedNow(loadVectors);
    if (!vectors) loadOnce(loadVectors).then(stage?.invalidate, () => this.status.set("unsupported"));
    if (!vectors || !stage) return false;
    canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);
    this.#vectors ??= element("div", "tangency-vectors");
    this.#vectors.innerHTML = vectors.liveSvg(stage);
    if (!this.#vectors.isConnected) canvas.before(this.#vectors);
    return true;
  }

  /** An author's mesh may throw as it is drawn, which must not stop the page's other figures. */
  #renderSafely(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    try {
      if (this.fault.get() === null) return renderer.render(scene, camera);
    } catch (error) {
      console.error(error);
      this.fault.set(describeFault("A mesh threw as it was drawn", error));
      renderer.resetState();
    }
    scene.updateMatrixWorld();
    if (this.stage) renderer.render(this.stage.root, camera);
  }
}
