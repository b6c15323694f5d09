import { element, moveTo } from "../drawing/dom.ts";
import type { Rect } from "../drawing/labelLayout.ts";
import type { Overlay } from "../drawing/Overlay.ts";
import type { Projection, Pixel } from "../drawing/Projection.ts";
import type { Stage } from "../drawing/Stage.ts";
import type { Shape } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { translate } from "../messages/section.ts";
import type { Attention } from "../scene/Attention.ts";
import type { Editor, Fields, Member } from "../scene/member.ts";
import { pixelOf, watchBody, type Body } from "./bodyPicking.ts";
import type { Handle } from "./Handle.ts";
import { handlesOf } from "./handles.ts";
import { keyboardEdit, SHIFT_STEPS } from "./keyboardEdit.ts";
import { pointerEdit } from "./pointerEdit.ts";
import { refusalOf } from "./refusal.ts";
import { EDITING } from "./words.ts";
import { Workspace } from "./Workspace.ts";

const HANDLE_PIXELS = 14;
// In a crowd, parting every handle from every other costs more than it helps.
const MOST_PARTED = 150;

/** One shape's handles: real buttons over the canvas, so that focus and touch work as they do anywhere. */
export class HandleButtons implements Body {
  readonly #member: Member;
  readonly #attention: Attention;
  readonly #stage: Stage;
  readonly #overlay: Overlay;
  readonly #group = element("div", "tangency-handles");
  readonly #buttons: HTMLButtonElement[] = [];
  readonly #unwatch: () => void;
  #drag: AbortController | null = null;
  #last: { editor: Editor; world: Shape };
  #described: readonly unknown[] = [];

  constructor(stage: Stage, overlay: Overlay, member: Member, attention: Attention) {
    this.#attention = attention;
    this.#member = member;
    this.#stage = stage;
    this.#overlay = overlay;
    this.#last = { editor: member.editor!, world: member.world! };
    this.#unwatch = watchBody(stage, this);
    this.#group.dataset.kind = this.world.kind;
    for (const [type, on] of Object.entries({
      pointerover: true,
      pointerout: false,
      focusin: true,
      focusout: false,
    })) {
      this.#group.addEventListener(type, () => attention.light(member.id, on));
    }
    overlay.root.append(this.#group);
    overlay.placers.add(this.#place);
  }

  get world(): Shape {
    return this.#current.world;
  }

  /** A shape that has turned invalid keeps its handles until the registry next tells of it. */
  get #current(): { editor: Editor; world: Shape } {
    const { editor, world } = this.#member;
    if (editor && world) this.#last = { editor, world };
    return this.#last;
  }

  /** Keeps a button for each handle, named and coloured after the shape. A hull's last ones come and go. */
  describe(wanted = this.#handles()): void {
    const { id, name, color, messages } = this.#member;
    const description = [id, name, color, messages, wanted.length];
    if (description.every((part, i) => part === this.#described[i])) return;
    this.#described = description;
    this.#group.style.color = color;
    const { handles, help } = translate(EDITING, messages);
    for (const button of this.#buttons.splice(wanted.length)) button.remove();
    wanted.forEach((handle, index) => {
      const { verb, part = "" } = handle;
      const button = (this.#buttons[index] ??= this.#addButton(handle, index));
      button.dataset.shape = id;
      button.title = handles[verb].text({ name, part });
      button.lang = handles[verb].language.lang ?? "";
      button.setAttribute("aria-description", help.text());
      button.setAttribute("aria-label", button.title);
    });
  }

  dispose(): void {
    this.#drag?.abort();
    this.#attention.light(this.#member.id, false);
    this.#unwatch();
    this.#overlay.placers.delete(this.#place);
    this.#stage.report(this, null);
    this.#group.remove();
  }

  hover(on: boolean): void {
    this.#group.toggleAttribute("data-hover", on);
    this.#attention.light(this.#member.id, on);
  }

  grab(event: PointerEvent, held?: Vec3, index = 0): void {
    if (event.button !== 0 || this.#drag) return;
    // Neither the camera nor the page's text selection may see this press.
    event.stopPropagation();
    event.preventDefault();
    const button = this.#buttons[index]!;
    const space = this.#space();
    const handle = this.#handles(space)[index]!;
    const from = pixelOf(event, this.#stage);
    const grab = { handle, space, from, held: held ?? space.worldPoint(handle.at) };

    const drag = (this.#drag = new AbortController());
    const listen = (
      type: "pointermove" | "pointerup" | "pointercancel",
      run: (next: PointerEvent) => void,
    ): void =>
      button.ownerDocument.addEventListener(type, (next) => next.pointerId === event.pointerId && run(next), {
        signal: drag.signal,
        capture: true,
      });
    listen("pointermove", (next) =>
      this.#change(pointerEdit(grab, pixelOf(next, this.#stage), next.shiftKey, this.#stage.dragNormal)),
    );
    listen("pointerup", () => drag.abort());
    listen("pointercancel", () => drag.abort());
    drag.signal.addEventListener("abort", () => {
      this.#drag = null;
      this.#stage.dragging = false;
      this.#group.removeAttribute("data-dragging");
      this.#current.editor.finish();
    });
    this.#stage.dragging = true;
    this.#group.setAttribute("data-dragging", "");
    button.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    if (event.isTrusted) button.setPointerCapture(event.pointerId);
  }

  #space(projection = this.#stage.projection()): Workspace {
    return new Workspace(this.#member.parentMatrix, projection, this.#stage, this.world);
  }

  #handles(space = this.#space()): Handle[] {
    return handlesOf(this.#current.editor.shape, this.world, space);
  }

  #addButton({ name, motion }: Handle, index: number): HTMLButtonElement {
    const button = this.#group.appendChild(element("button", "tangency-handle"));
    button.type = "button";
    Object.assign(button.dataset, { handle: name, motion });
    moveTo(button, null);
    button.addEventListener("pointerdown", (event) => this.grab(event, undefined, index));
    button.addEventListener("keydown", (event) => {
      const space = this.#space();
      const edit = (times: number): Fields | null =>
        keyboardEdit(this.#handles(space)[index]!, space, event, times);
      if (!edit(1)) return;
      event.preventDefault();
      event.stopPropagation();
      // A constraint that snaps to a grid would put one step back where it began.
      for (let times = 1; times <= SHIFT_STEPS; times++) if (this.#change(edit(times)!)) break;
    });
    for (const type of ["keyup", "blur"])
      button.addEventListener(type, () => this.#drag ?? this.#current.editor.finish());
    return button;
  }

  /** Returns whether that was the end of it: the shape has changed, or has refused. */
  #change(patch: Fields): boolean {
    try {
      const hasChanged = this.#current.editor.change(patch);
      this.#stage.report(this, null);
      return hasChanged;
    } catch (error) {
      const { name, messages } = this.#member;
      const words = translate(EDITING, messages);
      this.#stage.report(this, words.refusals.change.text({ name, reason: refusalOf(error, words).text }));
      return true;
    }
  }

  readonly #place = (projection: Projection, taken: Rect[]): void => {
    const space = this.#space(projection);
    const handles = this.#handles(space);
    this.describe(handles);
    handles.forEach((handle, index) => {
      const pixel = projection.project(space.worldPoint(handle.at));
      const at = pixel?.every(Number.isFinite)
        ? clearOf(pixel, taken.length < MOST_PARTED ? taken : [])
        : null;
      moveTo(this.#buttons[index]!, at);
      if (at) taken.push({ x: at[0] - 6, y: at[1] - 6, width: 12, height: 12 });
    });
  };
}

/** Steps aside from handles already placed, so that concentric shapes can each be taken hold of. */
function clearOf([x, y]: Pixel, taken: readonly Rect[]): Pixel {
  const covered = (left: number): boolean =>
    taken.some((box) => Math.hypot(box.x + 6 - left, box.y + 6 - y) < HANDLE_PIXELS);
  let clear = x;
  while (covered(clear)) clear += 2;
  return [clear, y];
}
