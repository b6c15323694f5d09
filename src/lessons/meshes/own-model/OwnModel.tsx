import {
  createContext,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  type ReactNode,
} from "react";
import type { TriangleMesh } from "../../../geometry/index.ts";
import { treeOf } from "../../../geometry/mesh/MeshTree.ts";
import { useCell, useSay, type ProviderProps } from "../../frame/index.ts";
import { formatCount } from "../../kit/numbers.ts";
import { between, pacer, percent } from "../pacing.ts";
import { triangleCount } from "../triangles.ts";
import type { ModelStore, OwnModel } from "./ModelStore.ts";
import { EXTENSIONS, readModel } from "./readModel.ts";

interface Opener extends OwnModel {
  readonly open: (files: ArrayLike<File>) => void;
  readonly close: () => void;
}

const OwnModelContext = createContext<Opener | null>(null);

/** A refused file leaves the open one as it is. A challenge keeps the lesson's own model, which its check knows. */
export function OwnModelProvider({
  children,
  isChallenge,
  store,
}: ProviderProps & { store: ModelStore }): ReactNode {
  const say = useSay();
  const state = useCell(store.state);
  useEffect(() => store.join(), [store]);
  const actions = useMemo(() => {
    const change = (next: OwnModel): void => store.state.set({ model: store.state.get().model, ...next });
    async function read(file: File, signal: AbortSignal): Promise<TriangleMesh> {
      const pause = pacer(signal, (share) =>
        change({ reading: say`Reading ${file.name}: ${percent(share)}` }),
      );
      const mesh = await readModel(file, between(pause, 0, 0.5), say);
      await pause(0.5);
      // Its tree is built now, and not in the frame that first draws it.
      treeOf(mesh);
      await store.prepare?.(mesh, between(pause, 0.6, 1));
      await pause(1);
      return mesh;
    }
    const open = (files: ArrayLike<File>): void => {
      // An OBJ is often dropped together with its materials.
      const isModel = ({ name }: File): boolean => EXTENSIONS.some((end) => name.toLowerCase().endsWith(end));
      const file = Array.from(files).find(isModel) ?? files[0];
      if (!file) return;
      const signal = store.restart();
      change({ reading: say`Reading ${file.name}…` });
      read(file, signal).then(
        (mesh) => signal.aborted || change({ model: { name: file.name, mesh } }),
        (error: Error) => signal.aborted || change({ refusal: error.message }),
      );
    };
    return { open, close: store.close };
  }, [store, say]);
  const opener = useMemo(() => ({ ...state, ...actions }), [state, actions]);
  return <OwnModelContext value={isChallenge ? null : opener}>{children}</OwnModelContext>;
}

/** The reader's model if one is open, and otherwise the lesson's. */
export const useModel = (builtIn: TriangleMesh): TriangleMesh =>
  useContext(OwnModelContext)?.model?.mesh ?? builtIn;

/** A button that opens a file. It also takes one that is dropped anywhere on its figure. */
export function OpenModel(): ReactNode {
  const { model, reading, refusal, open, close } = useContext(OwnModelContext)!;
  const say = useSay();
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
    ? count === 1
      ? say`${model.name}: 1 triangle.`
      : say`${model.name}: ${formatCount(count!)} triangles.`
    : say`Or drop an OBJ, STL, GLB or glTF here. It stays on your device.`;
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
        {say`Open your model`}
      </button>
      {model && (
        <button type="button" className="tangency-button" onClick={close}>
          {say`Close it`}
        </button>
      )}
      <output>{reading ?? (!refusal && status)}</output>
      {refusal && <span role="alert">{refusal}</span>}
    </div>
  );
}
