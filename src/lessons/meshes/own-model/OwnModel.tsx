import { createContext, useContext, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from "react";
import type { TriangleMesh } from "../../../geometry/index.ts";
import { formatCount, triangleCount } from "../triangles.ts";
import { EXTENSIONS, readModel } from "./readModel.ts";

interface OwnModel {
  readonly model?: { readonly name: string; readonly mesh: TriangleMesh };
  /** The file that is being read. */
  readonly reading?: string;
  /** Why the last file was refused. */
  readonly refusal?: string;
}

interface Opener extends OwnModel {
  readonly open: (files: ArrayLike<File>) => void;
  readonly close: () => void;
}

const OwnModelContext = createContext<Opener | null>(null);

/** Holds the reader's own model, for one figure. A refused file leaves the open one as it is. */
export function OwnModelProvider({ children }: { children: ReactNode }): ReactNode {
  const [state, setState] = useState<OwnModel>({});
  // A slow file must not replace one that was chosen after it.
  const latest = useRef<File>(undefined);
  const actions = useMemo(() => {
    const change = (next: OwnModel): void => setState(({ model }) => ({ model, ...next }));
    const open = (files: ArrayLike<File>): void => {
      // An OBJ is often dropped together with its materials.
      const isModel = ({ name }: File): boolean => EXTENSIONS.some((end) => name.toLowerCase().endsWith(end));
      const file = Array.from(files).find(isModel) ?? files[0];
      if (!file) return;
      latest.current = file;
      change({ reading: file.name });
      readModel(file).then(
        (mesh) => latest.current === file && change({ model: { name: file.name, mesh } }),
        (error: Error) => latest.current === file && change({ refusal: error.message }),
      );
    };
    const close = (): void => {
      latest.current = undefined;
      setState({});
    };
    return { open, close };
  }, []);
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
    : "Or drop an OBJ, STL or GLB here. It stays on your device.";
  return (
    <div className="tangency-own-model">
      <input
        ref={input}
        type="file"
        accept={EXTENSIONS.join()}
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
      <output>{reading ? `Reading ${reading}…` : !refusal && status}</output>
      {refusal && <span role="alert">{refusal}</span>}
    </div>
  );
}
