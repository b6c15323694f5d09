import { flatContact, flatten } from "../geometry/flat.ts";
import type { Contact, Shape, Vec3 } from "../geometry/index.ts";
import type { Member, Registrant } from "./member.ts";
import { Registry, type Follower } from "./Registry.ts";

const ignore = (): void => {};

/** A flat figure's shapes as its reader sees them: laid in the plane, where only directions in it count. */
export class FlatRegistry extends Registry {
  override readonly flat: Vec3;

  constructor(normal: Vec3) {
    super();
    this.flat = normal;
  }

  override readonly contactOf = (a: Shape, b: Shape): Contact => flatContact(a, b, this.flat);

  /** Keeps a flattened copy of each member of another registry. */
  readonly follower: Follower = {
    add: (member) => this.add({ ...this.#flattened(member), takeOver: ignore, reset: ignore }),
    remove: (member) => this.remove(this.#copyOf(member)),
    moved: (member) => this.moved(Object.assign(this.#copyOf(member), this.#flattened(member))),
    described: (member) => this.described(Object.assign(this.#copyOf(member), this.#flattened(member))),
  };

  #copyOf({ id }: Member): Registrant {
    return this.member(id) as Registrant;
  }

  #flattened(member: Member): Member {
    const { id, name, label, messages, color, shape, passive, body, shown, editor, parentMatrix } = member;
    return {
      id,
      name,
      label,
      messages,
      color,
      shape: shape && flatten(shape, this.flat),
      passive,
      body,
      shown,
      editor,
      parentMatrix,
    };
  }
}
