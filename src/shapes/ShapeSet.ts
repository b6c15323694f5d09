import { drawShapes } from "../drawing/drawShapes.ts";
import type { Painter } from "../drawing/painter.ts";
import type { Stage } from "../drawing/Stage.ts";
import { HandleSet } from "../interaction/HandleSet.ts";
import type { Registry } from "../scene/Registry.ts";
import { BoundsProxies } from "./BoundsProxies.ts";
import type { ShapeInstance, ShapeOwner } from "./ShapeInstance.ts";

/** The shapes of one registry in one canvas. Their drawing and their handles subscribe to the registry here. */
export class ShapeSet implements ShapeOwner {
  readonly registry: Registry;
  readonly stage: Stage;
  readonly #shapes = new Set<ShapeInstance>();
  readonly #handles: HandleSet;
  readonly #proxies = new BoundsProxies();
  #unsubscribe: (() => void)[] = [];
  #paintedRevision = -1;
  #handledRoster = -1;

  constructor(registry: Registry, stage: Stage) {
    this.registry = registry;
    this.stage = stage;
    this.#handles = new HandleSet(stage, registry.attention);
  }

  add(shape: ShapeInstance): void {
    if (this.#shapes.size === 0) {
      this.#unsubscribe = [
        this.stage.add("shapes", this.#paint),
        this.registry.version.subscribe(this.#catchUp),
        this.registry.attention.lit.subscribe(this.stage.invalidate),
        this.registry.attention.named.subscribe(() => this.#handles.keepFor(this.#shapes)),
      ];
    }
    this.#shapes.add(shape);
    this.registry.add(shape);
  }

  delete(shape: ShapeInstance): void {
    this.#shapes.delete(shape);
    this.#proxies.delete(shape);
    this.stage.report(shape, null);
    this.registry.remove(shape);
    if (this.#shapes.size > 0) return;
    this.#handles.keepFor([]);
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
  }

  resized(shape: ShapeInstance): void {
    this.#proxies.update(shape);
  }

  readonly #paint = (painter: Painter): void => {
    for (const shape of this.#shapes) shape.follow();
    const { registry, stage } = this;
    registry.test();
    this.#paintedRevision = registry.revision;
    drawShapes(painter, this.#shapes, stage.reveals ? registry : null, registry.attention.lit.get());
  };

  readonly #catchUp = (): void => {
    const { revision, roster } = this.registry;
    // What moved within a frame is in that frame's picture already.
    if (revision !== this.#paintedRevision) this.stage.invalidate();
    if (roster !== this.#handledRoster) this.#handles.keepFor(this.#shapes);
    this.#handledRoster = roster;
  };
}

const sets = new WeakMap<Stage, WeakMap<Registry, ShapeSet>>();

export function shapeSetOf(registry: Registry, stage: Stage): ShapeSet {
  const byRegistry = sets.get(stage) ?? new WeakMap<Registry, ShapeSet>();
  const set = byRegistry.get(registry) ?? new ShapeSet(registry, stage);
  sets.set(stage, byRegistry.set(registry, set));
  return set;
}
