import type { Stage } from "../drawing/Stage.ts";
import type { Attention } from "../scene/Attention.ts";
import type { Member } from "../scene/member.ts";
import { watchBody } from "./bodyPicking.ts";
import { HandleButtons } from "./HandleButtons.ts";

/** The handles in one canvas. */
export class HandleSet {
  readonly #stage: Stage;
  readonly #attention: Attention;
  #unwatch: (() => void)[] = [];
  readonly #buttons = new Map<Member, HandleButtons>();

  constructor(stage: Stage, attention: Attention) {
    this.#attention = attention;
    this.#stage = stage;
  }

  /** Gives handles to those of the members that the reader can see and edit, and takes all others away. */
  keepFor(members: Iterable<Member>): void {
    const { overlay } = this.#stage;
    if (!overlay) return;
    const wanted = new Set([...members].filter(({ editor, shown }) => editor && shown));
    for (const [member, buttons] of this.#buttons) {
      if (!wanted.has(member) && this.#buttons.delete(member)) buttons.dispose();
    }
    for (const member of wanted) {
      if (!this.#buttons.has(member))
        this.#buttons.set(member, new HandleButtons(this.#stage, overlay, member, this.#attention));
      this.#buttons.get(member)!.describe();
    }
    this.#watchNamed([...members].filter((member) => member.shown && !wanted.has(member)));
  }

  /** A shape with no handles still lights up its name in prose when the mouse is on it. */
  #watchNamed(members: readonly Member[]): void {
    const named = new Set(this.#attention.named.get().values());
    for (const unwatch of this.#unwatch) unwatch();
    this.#unwatch = members
      .filter(({ id }) => named.has(id))
      .map((member) =>
        watchBody(this.#stage, {
          get world() {
            return member.world;
          },
          hover: (on) => this.#attention.light(member.id, on),
        }),
      );
  }
}
