import type { Matrix4, Object3D } from "three";
import { IDENTITY, isShown, type Anchor } from "../drawing/anchor.ts";
import { blame, messageOf } from "../drawing/problems.ts";
import type { Stage } from "../drawing/Stage.ts";
import { flatten } from "../geometry/flat.ts";
import type { FieldRecord } from "../geometry/kinds.ts";
import { makeShape } from "../geometry/makeShape.ts";
import { sameShape } from "../geometry/sameShape.ts";
import type { Kind, Shape } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { Edits } from "../interaction/Edits.ts";
import { fieldsAsGiven } from "../interaction/spelling.ts";
import { ENGLISH, type Locale } from "../messages/locale.ts";
import { phrase } from "../messages/phrases.ts";
import { translate } from "../messages/section.ts";
import { IntersectionEvents } from "../scene/IntersectionEvents.ts";
import type { Editor, Fields, Registrant } from "../scene/member.ts";
import { PASSIVE_COLOR } from "../scene/palette.ts";
import type { Registry } from "../scene/Registry.ts";
import { toWorld } from "../scene/toWorld.ts";
import { sameData } from "../state/sameData.ts";
import { Glide } from "./Glide.ts";
import { SHAPES, TAGS } from "./names.ts";
import type { ShapeProps } from "./props.ts";
import { readFields } from "./readFields.ts";
import { readLooks, type Looks } from "./readLooks.ts";

/** What a shape needs of the set that it is mounted in. */
export interface ShapeOwner {
  readonly registry: Registry;
  readonly stage: Stage;
  add(shape: ShapeInstance): void;
  delete(shape: ShapeInstance): void;
  resized(shape: ShapeInstance): void;
}

const NONE = {};

/** The elements of a matrix that can move a shape. */
const AFFINE = [12, 13, 14, 0, 1, 2, 4, 5, 6, 8, 9, 10];

let generatedIds = 0;

/** A mounted shape: it checks its props, takes them to world space, and keeps the registry told. */
export class ShapeInstance implements Registrant, Anchor {
  id = "";
  color = PASSIVE_COLOR;
  world: Shape | null = null;
  shape: Shape | null = null;
  shown = true;
  messages = ENGLISH;
  editor: Editor | null = null;
  parent: Object3D | null = null;
  props: ShapeProps<Fields> = NONE;
  /** In its parent's space, or else what is wrong with its fields. */
  local: Shape | string = "";
  readonly #kind: Kind;
  readonly #set: ShapeOwner;
  #generatedId: string | undefined;
  #mounted = false;
  #given: FieldRecord = NONE;
  /** What is wrong with a list among its props. `#given` is then as it last was. */
  #unread: string | null = null;
  #looks: Looks = NONE;
  #themeColor: string | null = null;
  #edits: Edits | null = null;
  #glide: Glide | null = null;
  #events: IntersectionEvents | null = null;
  /** The parents' transform that `world` was made with. */
  readonly #placedBy = AFFINE.map(() => NaN);

  constructor(kind: Kind, set: ShapeOwner) {
    this.#kind = kind;
    this.#set = set;
  }

  get label(): string | undefined {
    return this.#looks.label;
  }

  get name(): string {
    const { id } = this.props;
    if (this.label !== undefined) return this.label;
    return (
      id === undefined ? translate(SHAPES, this.messages)[this.#kind] : phrase(this.messages, id)
    ).text();
  }

  get passive(): boolean {
    return this.props.passive ?? false;
  }

  get body(): string | undefined {
    return this.props.body;
  }

  get flat(): Vec3 | null {
    return this.#set.registry.flat;
  }

  get parentMatrix(): Matrix4 {
    return this.parent?.matrixWorld ?? IDENTITY;
  }

  get #tag(): string {
    return `<${TAGS[this.#kind]}${this.props.id === undefined ? "" : ` id="${this.id}"`}>`;
  }

  /** Props that only echo the reader's gesture must not lag behind it. */
  get #mayGlide(): boolean {
    const { glides, dragging } = this.#set.stage;
    return glides && !dragging && !this.#edits?.underWay;
  }

  /** Called after each render. It does nothing where the props' data is as before. */
  update(props: ShapeProps<Fields>, messages: Locale): void {
    const id = props.id ?? (this.#generatedId ??= `«${++generatedIds}»`);
    const before = this.props;
    const fresh = !this.#mounted || id !== this.id;
    const unread = this.#unread;
    const given = this.#read(props);
    const reshaped = unread !== this.#unread || !sameData(given, this.#given);
    const restyled =
      fresh || messages !== this.messages || STYLE_PROPS.some((name) => props[name] !== before[name]);
    const looks = restyled ? readLooks(props) : this.#looks;
    // Scenery, and shapes with a colour of their own, use up none of the theme's.
    const themed = !looks.color && !props.passive;
    if (this.#mounted && id !== this.id) this.#set.delete(this);
    if (!themed || props.body !== before.body) this.#giveBackColor();
    this.id = id;
    this.props = props;
    this.messages = messages;
    if (fresh) this.#set.add(this);
    this.#mounted = true;
    if (props.draggable) this.#edits ??= new Edits(this);
    if (reshaped) {
      this.#edits?.yieldTo(given, this.#given);
      this.#given = given;
    }
    if (themed) this.#themeColor ??= this.#set.registry.palette.take(this.body);
    this.#looks = looks;
    this.color = looks.color ?? this.#themeColor ?? PASSIVE_COLOR;
    if (reshaped || restyled) this.rebuild(restyled, !fresh && this.#mayGlide);
    this.#listen();
  }

  unmount(): void {
    if (!this.#mounted) return;
    this.#mounted = false;
    this.#giveBackColor();
    this.#set.delete(this);
  }

  rebuild(restyled = false, glide = false): void {
    if (!this.#mounted) return;
    const from = this.local;
    try {
      this.local = this.#unread ?? makeShape(this.#kind, this.#edits?.over(this.#given) ?? this.#given);
    } catch (error) {
      this.local = messageOf(error);
    }
    const to = this.local;
    this.#glide = glide && typeof from !== "string" && typeof to !== "string" ? new Glide(from, to) : null;
    if (this.#glide) this.local = from;
    this.parent?.updateWorldMatrix(true, false);
    this.#place(restyled, true);
    this.#set.resized(this);
  }

  /** Called in each frame: a parent may have moved in `useFrame`, with no render. */
  follow(): void {
    if (this.#glide) {
      this.local = this.#glide.now();
      if (this.local === this.#glide.to) this.#glide = null;
      else this.#set.stage.invalidate();
      return this.#place(false, true);
    }
    const now = this.parentMatrix.elements;
    let moved = false;
    for (let i = 0; i < 12 && !moved; i++)
      moved = now[AFFINE[i]!] !== this.#placedBy[i] && !Object.is(now[AFFINE[i]!], this.#placedBy[i]);
    if (moved || this.shown !== isShown(this.parent)) this.#place(false, false);
  }

  takeOver(): void {
    this.rebuild(true);
    this.#listen();
  }

  reset(): void {
    if (!this.#edits?.undo() || typeof this.local === "string") return;
    // Whoever mirrors the shape through its events must hear of this move too.
    const fields = fieldsAsGiven(this.local, this.#given);
    this.props.onChange?.(fields);
    this.props.onChangeEnd?.(fields);
  }

  #read(props: object): FieldRecord {
    try {
      this.#unread = null;
      return readFields(this.#kind, props, this.#given);
    } catch (error) {
      this.#unread = messageOf(error);
      return this.#given;
    }
  }

  #place(restyled: boolean, rebuilt: boolean): void {
    const { registry, stage } = this.#set;
    const { local, world: last, shown, parentMatrix, flat } = this;
    for (let i = 0; i < 12; i++) this.#placedBy[i] = parentMatrix.elements[AFFINE[i]!]!;
    this.shown = isShown(this.parent);
    // Whoever was valid, and has only moved, still owns its id.
    const owns = (last !== null && !rebuilt) || registry.owns(this);
    const world = owns
      ? inWorld(local, parentMatrix)
      : `duplicate id "${this.id}": another shape already has it.`;
    const valid = typeof world !== "string";
    // An unmoved shape keeps its identity, which the contact cache goes by.
    this.world = valid ? (last && sameShape(last, world) ? last : world) : null;
    if (this.world !== last) this.shape = this.world && flat ? flatten(this.world, flat) : this.world;
    if (!valid || !this.props.draggable) this.editor = null;
    else if (rebuilt || !this.editor) this.editor = this.#edits!.editorFor(local as Shape, this.#given);

    const clash = registry.outermost !== registry && !registry.outermost.owns(this);
    const problem = !valid
      ? world
      : clash
        ? "another shared figure has a shape with this id."
        : this.#looks.problem;
    stage.report(this, problem === undefined ? null : blame(this.#tag, problem));
    if (!owns) return;
    if (restyled || shown !== this.shown || !last !== !this.world) registry.described(this);
    else if (rebuilt || last !== this.world) registry.moved(this);
  }

  #giveBackColor(): void {
    if (this.#themeColor) this.#set.registry.palette.giveBack(this.#themeColor, this.body);
    this.#themeColor = null;
  }

  #listen(): void {
    const { props } = this;
    if (props.onIntersectionEnter || props.onIntersectionExit) this.#events ??= new IntersectionEvents();
    if (!this.#events) return;
    this.#events.handlers = props;
    if (this.#set.registry.owns(this)) this.#set.registry.listen(this.id, this.#events);
  }
}

const STYLE_PROPS = ["label", "color", "passive", "body", "draggable", "controlled"] as const;

function inWorld(local: Shape | string, matrix: Matrix4): Shape | string {
  try {
    return typeof local === "string" ? local : toWorld(local, matrix);
  } catch (error) {
    return messageOf(error);
  }
}
