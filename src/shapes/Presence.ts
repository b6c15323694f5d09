import { drawShape } from "../drawing/drawShape.ts";
import { textProp } from "../drawing/plainProps.ts";
import { blame } from "../drawing/problems.ts";
import type { Sketch } from "../drawing/Sketch.ts";
import { asRoundedBox, type RoundedBox } from "../drawing/solids.ts";
import { checkColor } from "../drawing/tones.ts";
import type { Kind, Shape } from "../geometry/shapes.ts";
import { HandleButtons, type Draggable } from "../interaction/HandleButtons.ts";
import type { Editor, Member, Tenant } from "../scene/member.ts";
import type { Registry } from "../scene/Registry.ts";
import { toWorld } from "../scene/toWorld.ts";
import { NOUNS, TAGS } from "./names.ts";

export interface Description {
  readonly kind: Kind;
  readonly id: string;
  /** Whether the author chose the id. */
  readonly named: boolean;
  readonly label: unknown;
  readonly color: string | undefined;
  readonly paletteKey: string;
  readonly passive: boolean;
  readonly body: string | undefined;
  readonly draggable: boolean;
  readonly reveal: boolean;
  /** A string is what is wrong with the fields. */
  readonly editor: Editor | string;
}

export interface Callbacks {
  readonly enter?: (id: string) => void;
  readonly exit?: (id: string) => void;
  readonly reset?: () => void;
}

/** A mounted shape. One world-space shape goes to the registry, the drawing and the handles alike. */
export class Presence implements Tenant {
  member: Member | null = null;
  #callbacks: Callbacks = {};
  readonly #registry: Registry;
  readonly #sketch: Sketch;
  #grips: HandleButtons | null = null;

  constructor(registry: Registry, sketch: Sketch) {
    this.#registry = registry;
    this.#sketch = sketch;
  }

  listen(callbacks: Callbacks): void {
    this.#callbacks = callbacks;
  }

  enter(id: string): void {
    this.#callbacks.enter?.(id);
  }

  exit(id: string): void {
    this.#callbacks.exit?.(id);
  }

  reset(): void {
    this.#callbacks.reset?.();
  }

  refresh(): void {
    this.#sketch.repaint();
  }

  show(description: Description): void {
    this.#sketch.setPainter(() => {
      try {
        this.#paint(description);
      } catch (error) {
        const { kind, id, named } = description;
        this.#withdraw(description);
        throw new Error(blame(named ? `<${TAGS[kind]} id="${id}">` : `<${TAGS[kind]}>`, error), {
          cause: error,
        });
      }
    });
  }

  dropGrips(): void {
    this.#grips?.dispose();
    this.#grips = null;
  }

  #paint(description: Description): void {
    const { kind, id, named, passive, body, draggable, reveal, editor } = description;
    const registry = this.#registry;
    if (!registry.owns(id, this)) throw new Error(`duplicate id "${id}": another shape already has it.`);
    if (typeof editor === "string") throw new Error(editor);
    checkColor(description.color);
    const label = textProp("label", description.label);
    const name = label ?? (named ? id : NOUNS[kind]);
    const color = description.color ?? registry.palette.colorOf(description.paletteKey);
    const parentMatrix = this.#sketch.matrixWorld;
    const world = toWorld(editor.shape, parentMatrix);

    registry.publish(this, {
      id,
      name,
      color,
      shape: world,
      passive,
      body,
      editor: draggable ? editor : null,
    });
    const intersecting = reveal && registry.tracker.partners(id).length > 0;
    drawShape(this.#sketch, world, { color, label, intersecting, intruders: () => this.#intruders(id) });
    if (draggable && this.#sketch.shown) this.#holdGrips({ id, name, color, editor, world, parentMatrix });
    else this.dropGrips();
  }

  #withdraw({ id, passive, body }: Description): void {
    this.dropGrips();
    if (!this.#registry.owns(id, this)) return;
    this.#registry.publish(this, {
      id,
      name: id,
      color: "currentColor",
      shape: null,
      passive,
      body,
      editor: null,
    });
  }

  #holdGrips(target: Draggable): void {
    const { stage } = this.#sketch;
    if (this.#grips?.world.kind !== target.world.kind) this.dropGrips();
    if (this.#grips) this.#grips.update(target);
    else if (stage.overlay) this.#grips = new HandleButtons(stage, stage.overlay, target);
  }

  #intruders(id: string): RoundedBox[] {
    const partners = this.#registry.tracker.partners(id).map((other) => this.#registry.shape(other));
    return partners.flatMap((shape: Shape | null) => (shape && asRoundedBox(shape)) ?? []);
  }
}
