import type { TriangleMesh } from "../../../geometry/index.ts";
import { Cell } from "../../frame/index.ts";
import type { Pause } from "../pacing.ts";

export interface OwnModel {
  readonly model?: { readonly name: string; readonly mesh: TriangleMesh };
  /** What to say of the file that is being read. */
  readonly reading?: string;
  /** Why the last file was refused. */
  readonly refusal?: string;
}

/** Does slow work on a model before it is shown. */
type Prepare = (model: TriangleMesh, pause: Pause) => Promise<void>;

/** The model that the figures of one lesson share, for as long as any of them is on the page. */
export class ModelStore {
  readonly state = new Cell<OwnModel>({});
  readonly prepare: Prepare | undefined;
  #reading: AbortController | undefined;
  #users = 0;

  constructor(prepare?: Prepare) {
    this.prepare = prepare;
  }

  /** A slow file must not replace one that was chosen after it. */
  restart(): AbortSignal {
    this.#reading?.abort();
    return (this.#reading = new AbortController()).signal;
  }

  readonly close = (): void => {
    this.restart();
    this.state.set({});
  };

  join(): () => void {
    this.#users++;
    return () => {
      if (--this.#users === 0) this.close();
    };
  }
}
