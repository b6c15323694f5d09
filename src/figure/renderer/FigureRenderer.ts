import { Vector2, type Camera, type Object3D, type Scene, type WebGLRenderer } from "three";
import { Cell } from "../../state/cell.ts";
import { describeFault } from "./guardFrames.ts";
import { sharedRenderer } from "./sharedRenderer.ts";

/** Stands in for a renderer in one figure: it draws with the shared one, and copies the picture over. */
export class FigureRenderer {
  /** Replaced by the figure's own canvas before anything is drawn. */
  domElement!: HTMLCanvasElement;
  readonly status = new Cell<"waiting" | "drawn" | "unsupported">("waiting");
  /** Why the scene cannot be drawn whole. Until that is cleared, only `ownDrawing` is. */
  readonly fault = new Cell<string | null>(null);
  ownDrawing: Object3D | null = null;
  readonly visible = new Cell(false);
  /** Whether the scene has changed since the last picture. */
  stale = true;
  readonly #size = new Vector2();
  #pixelRatio = 1;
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
    if (this.visible.get() || this.#owed) this.draw(scene, camera);
  }

  /** Draws even when off screen, as saving and printing need. */
  draw(scene: Scene, camera: Camera): void {
    const renderer = sharedRenderer();
    if (!renderer) return this.status.set("unsupported");
    const { x: width, y: height } = this.#size;
    if (renderer.getContext().isContextLost() || width < 1 || height < 1) return;
    if (
      renderer.getPixelRatio() !== this.#pixelRatio ||
      !renderer.getSize(new Vector2()).equals(this.#size)
    ) {
      renderer.setDrawingBufferSize(width, height, this.#pixelRatio);
    }
    this.#renderSafely(renderer, scene, camera);

    const picture = renderer.domElement;
    const canvas = this.domElement;
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    const context = canvas.getContext("2d");
    context?.clearRect(0, 0, canvas.width, canvas.height);
    context?.drawImage(picture, 0, 0);
    this.stale = this.#owed = false;
    this.status.set("drawn");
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
    if (this.ownDrawing) renderer.render(this.ownDrawing, camera);
  }
}
