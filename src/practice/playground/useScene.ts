import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
  type Dispatch,
  type RefObject,
} from "react";
import { messageOf } from "../../drawing/problems.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { forgetLink, watchAddress } from "./address.ts";
import { readDraft, takePlace, writeDraft } from "./draft.ts";
import { readLink } from "./format/readLink.ts";
import { advance, historyOf, type Action, type History } from "./history.ts";
import { countOf, FIRST_SCENE, type SavedScene, type View } from "./scene.ts";
import { PLAYGROUND } from "./words.ts";

/** What the playground has to say about the last thing that was asked of it. */
export interface Notice {
  readonly message: string;
  readonly isProblem?: boolean;
  /** Text that was copied, shown so that it can also be copied by hand. */
  readonly copied?: { readonly name: string; readonly text: string };
}

export interface OpenScene {
  readonly history: History;
  readonly notice: Notice | null;
  /** False once the browser has refused to store the scene. */
  readonly isKept: boolean;
  readonly act: Dispatch<Action>;
  readonly tell: (notice: Notice | null) => void;
  /** Opens a scene as a step that can be undone, or says why it cannot. `source` is what to call it. */
  readonly open: (source: string, reading: Promise<SavedScene>, isLink?: boolean) => Promise<void>;
}

/** The scene with its history: from the page's address, or else as this tab last had it. */
export function useScene(root: RefObject<Element | null>, view: RefObject<(() => View) | null>): OpenScene {
  const words = useMessages(PLAYGROUND);
  const [history, dispatch] = useReducer(advance, FIRST_SCENE, historyOf);
  const [notice, tell] = useState<Notice | null>(null);
  const [isKept, setKept] = useState(true);
  const place = useRef(0);
  const lastReading = useRef<Promise<SavedScene>>(null);

  const act = useCallback((action: Action) => {
    dispatch(action);
    // A notice that went in mid-drag would move the picture under the pointer.
    if (action.type === "drag") return;
    tell(null);
    forgetLink();
  }, []);

  const open = useCallback(
    async (source: string, reading: Promise<SavedScene>, isLink = false) => {
      lastReading.current = reading;
      try {
        const scene = await reading;
        if (lastReading.current !== reading) return;
        dispatch({ type: "open", scene });
        if (!isLink) forgetLink();
        tell({ message: words.opened.text({ source, shapes: countOf(scene, words) }) });
      } catch (error) {
        tell({
          message: words.notOpened.text({ source, reason: messageOf(error) }),
          isProblem: true,
        });
      }
    },
    [words],
  );
  const openLink = useRef((_packed: string) => {});
  useLayoutEffect(() => {
    openLink.current = (packed) => void open(words.theLink.text(), readLink(packed), true);
  });

  // After mounting, so that the first render matches the server's.
  useLayoutEffect(() => {
    const stop = new AbortController();
    place.current = takePlace(root.current!, stop.signal);
    const draft = readDraft(place.current);
    if (draft) dispatch({ type: "restore", scene: draft });
    // A link opens in a page's first playground, and leaves the others as they are.
    if (place.current === 0) watchAddress((packed) => openLink.current(packed), stop.signal);
    return () => stop.abort();
  }, [root]);

  const { scene } = history.present;
  const isUntouched = scene === FIRST_SCENE && history.future.length === 0;
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- only the write can tell whether storage works
    if (!isUntouched) setKept(writeDraft(place.current, scene));
  }, [scene, isUntouched]);

  useEffect(() => {
    const keepView = (): void => {
      const { step, anchor } = view.current?.() ?? {};
      if (scene.explain) writeDraft(place.current, { ...scene, step, anchor });
    };
    addEventListener("pagehide", keepView);
    return () => removeEventListener("pagehide", keepView);
  }, [scene, view]);

  return { history, notice, isKept, act, tell, open };
}
