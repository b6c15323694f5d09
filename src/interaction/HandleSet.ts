import type { Stage } from "../drawing/Stage.ts";
import type { Member } from "../scene/member.ts";
import { HandleButtons } from "./HandleButtons.ts";

/** The handles in one canvas. */
export class HandleSet {
  readonly #stage: Stage;
  readonly #buttons = new Map<Member, HandleButtons>();

  constructor(stage: Stage) {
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
        this.#buttons.set(member, new HandleButtons(this.#stage, overlay, member));
      this.#buttons.get(member)!.describe();
    }
  }
}
