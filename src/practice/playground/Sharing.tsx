import { useRef, type ChangeEvent, type ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";
import { download } from "../../files/download.ts";
import { pageAddress } from "./address.ts";
import { Button } from "./Button.tsx";
import { htmlOf, jsxOf } from "./format/code.ts";
import { fileOf } from "./format/file.ts";
import { MOST_BYTES } from "./format/format.ts";
import { linkTo } from "./format/link.ts";
import type { SavedScene } from "./scene.ts";
import type { Notice } from "./useScene.ts";

interface SharingProps {
  /** The scene with its view, as they are when a button is pressed. */
  sceneNow: () => SavedScene;
  tell: (notice: Notice) => void;
  onFile: (file: File) => void;
}

/** Beyond this, many mail and chat programs cut a link short. */
const LONG_LINK = 2000;

/** WebKit lets the clipboard be written only during the click, so it is handed a promise of the text. */
async function copy(text: Promise<string>): Promise<void> {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  const write = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  await Promise.all([blob, write()]);
}

async function copied(
  name: string,
  making: Promise<string>,
  adviceFor: (text: string) => string,
): Promise<Notice> {
  const [written] = await Promise.allSettled([copy(making)]);
  const text = await making;
  const outcome =
    written.status === "fulfilled"
      ? `Copied the ${name}.`
      : `The browser keeps its clipboard shut: copy the ${name} from here.`;
  return { message: `${outcome} ${adviceFor(text)}`, copied: { name, text } };
}

const copiedLink = (scene: SavedScene): Promise<Notice> =>
  copied("link", linkTo(scene, pageAddress()), (link) =>
    link.length > LONG_LINK
      ? "It is long, and some programs would cut it short: a file is safer."
      : "It holds the whole scene.",
  ).catch((error: unknown) => ({
    message: `Could not make a link to this scene. ${messageOf(error)}`,
    isProblem: true,
  }));

const copiedJsx = (scene: SavedScene): Promise<Notice> =>
  copied("JSX", Promise.resolve(jsxOf(scene)), () => "It is a whole React file.");

const copiedHtml = (scene: SavedScene): Promise<Notice> =>
  copied("HTML", Promise.resolve(htmlOf(scene)), () => "Its page must load the script tangency/element.");

function saved(scene: SavedScene): Notice {
  const file = fileOf(scene);
  download(file, "scene.json");
  if (file.size <= MOST_BYTES) return { message: "Saved as scene.json." };
  return {
    message: "Saved as scene.json, but above 1 MB it will not open. Shorten labels or remove shapes.",
    isProblem: true,
  };
}

/** The ways in which a scene comes and goes. */
export function Sharing({ sceneNow, tell, onFile }: SharingProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again.
    target.value = "";
  };
  return (
    <div className="tangency-buttons" role="group" aria-label="Open, save and share">
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={pick} />
      <Button onClick={() => picker.current!.click()}>Open JSON</Button>
      <Button onClick={() => tell(saved(sceneNow()))}>Save JSON</Button>
      <Button onClick={() => void copiedLink(sceneNow()).then(tell)}>Copy link</Button>
      <Button onClick={() => void copiedJsx(sceneNow()).then(tell)}>Copy JSX</Button>
      <Button onClick={() => void copiedHtml(sceneNow()).then(tell)}>Copy HTML</Button>
    </div>
  );
}
