import {
  createContext,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from "react";
import type { TriangleMesh } from "../../../geometry/index.ts";
import { treeOf } from "../../../geometry/mesh/MeshTree.ts";
import { between, pacer, percent, type Pause } from "../pacing.ts";
import { formatCount, triangleCount } from "../triangles.ts";
import { EXTENSIONS, readModel } from "./readModel.ts";

interface OwnModel {
  readonly model?: { readonly name: string; readonly mesh: TriangleMesh };
  /** What to say of the file that is being read. */
  readonly reading?: string;
  /** Why the last file was refused. */
  readonly refusal?: string;
}

interface Opener extends OwnModel {
  readonly open: (files: ArrayLike<File>) => void;
  readonly close: () => void;
}

const OwnModelContext = createContext<Opener | null>(null);

/** Does slow work on a model before it is shown. */
type Prepare = (model: TriangleMesh, pause: Pause) => Promise<void>;

/** Holds the reader's own model, for one figure. A refused file leaves the open one as it is. */
export function OwnModelProvider({
  children,
  prepare,
}: {
  children: ReactNode;
  prepare?: Prepare;
}): ReactNode {
  const [state, setState] = useState<OwnModel>({});
  // A slow file must not replace one that was chosen after it.
  const reading = useRef<AbortController>(undefined);
  useEffect(() => () => reading.current?.abort(), []);
  const actions = useMemo(() => {
    const change = (next: OwnModel): void => setState(({ model }) => ({ model, ...next }));
    async function read(file: File, signal: AbortSignal): Promise<TriangleMesh> {
      const pause = pacer(signal, (share) => change({ reading: `Reading ${file.name}: ${percent(share)}` }));
      const mesh = await readModel(file, between(pause, 0, 0.5));
      await pause(0.5);
      // Its tree is built now, and not in the frame that first draws it.
      treeOf(mesh);
      await prepare?.(mesh, between(pause, 0.6, 1));
      await pause(1);
      return mesh;
    }
    const open = (files: ArrayLike<File>): void => {
      // An OBJ is often dropped together with its materials.
      const isModel = ({ name }: File): boolean => EXTENSIONS.some((end) => name.toLowerCase().endsWith(end));
      const file = Array.from(files).find(isModel) ?? files[0];
      if (!file) return;
      reading.current?.abort();
      const { signal } = (reading.current = new AbortController());
      change({ reading: `Reading ${file.name}…` });
      read(file, signal).then(
        (mesh) => signal.aborted || change({ model: { name: file.name, mesh } }),
        (error: Error) => signal.aborted || change({ refusal: error.message }),
      );
    };
    const close = (): void => {
      reading.current?.abort();
      setState({});
    };
    return { open, close };
  }, [prepare]);
  const opener = useMemo(() => ({ ...state, ...actions }), [state, actions]);
  return <OwnModelContext value={opener}>{children}</OwnModelContext>;
}

/** The reader's model if one is open, and otherwise the lesson's. */
export const useModel = (builtIn: TriangleMesh): TriangleMesh =>
  useContext(OwnModelContext)?.model?.mesh ?? builtIn;

/** A button that opens a file. It also takes one that is dropped anywhere on its figure. */
export function OpenModel(): ReactNode {
  const { model, reading, refusal, open, close } = useContext(OwnModelContext)!;
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const figure = input.current?.closest<HTMLElement>(".tangency-figure");
    const stop = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer.files);
    };
    for (const type of ["dragover", "drop"] as const)
      figure?.addEventListener(type, take, { signal: stop.signal });
    return () => stop.abort();
  }, [open]);

  const count = model && triangleCount(model.mesh);
  const status = model
    ? `${model.name}: ${count === 1 ? "1 triangle" : `${formatCount(count!)} triangles`}.`
    : "Or drop an OBJ, STL, GLB or glTF here. It stays on your device.";
  return (
    <div className="tangency-own-model">
      {/* It has no `accept`: iOS greys out the extensions in one that it does not know, such as .glb. */}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          open(target.files ?? []);
          // So that the same file, once mended, can be chosen again.
          target.value = "";
        }}
      />
      <button type="button" className="tangency-button" onClick={() => input.current?.click()}>
        Open your model
      </button>
      {model && (
        <button type="button" className="tangency-button" onClick={close}>
          Close it
        </button>
      )}
      <output>{reading ?? (!refusal && status)}</output>
      {refusal && <span role="alert">{refusal}</span>}
    </div>
  );
}
