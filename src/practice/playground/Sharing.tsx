import { useRef, type ChangeEvent, type ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";
import { download } from "../../files/download.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { pageAddress } from "./address.ts";
import { Button } from "./Button.tsx";
import { htmlOf, jsxOf } from "./format/code.ts";
import { fileOf } from "./format/file.ts";
import { MOST_BYTES } from "./format/format.ts";
import { linkTo } from "./format/link.ts";
import type { SavedScene } from "./scene.ts";
import type { Notice } from "./useScene.ts";
import { PLAYGROUND, type Words } from "./words.ts";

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
  words: Words,
  name: string,
  making: Promise<string>,
  adviceFor: (text: string) => string,
): Promise<Notice> {
  const [written] = await Promise.allSettled([copy(making)]);
  const text = await making;
  const outcome =
    written.status === "fulfilled" ? words.copied.text({ name }) : words.clipboardShut.text({ name });
  return { message: `${outcome} ${adviceFor(text)}`, copied: { name, text } };
}

const copiedLink = (scene: SavedScene, words: Words): Promise<Notice> =>
  copied(words, words.link.text(), linkTo(scene, pageAddress()), (link) =>
    link.length > LONG_LINK ? words.longLink.text() : words.wholeLink.text(),
  ).catch((error: unknown) => ({
    message: words.noLink.text({ reason: messageOf(error) }),
    isProblem: true,
  }));

const copiedJsx = (scene: SavedScene, words: Words): Promise<Notice> =>
  copied(words, "JSX", Promise.resolve(jsxOf(scene)), () => words.wholeJsx.text());

const copiedHtml = (scene: SavedScene, words: Words): Promise<Notice> =>
  copied(words, "HTML", Promise.resolve(htmlOf(scene)), () => words.needsScript.text());

function saved(scene: SavedScene, words: Words): Notice {
  const file = fileOf(scene);
  download(file, "scene.json");
  if (file.size <= MOST_BYTES) return { message: words.saved.text() };
  return {
    message: words.savedLarge.text(),
    isProblem: true,
  };
}

/** The ways in which a scene comes and goes. */
export function Sharing({ sceneNow, tell, onFile }: SharingProps): ReactNode {
  const words = useMessages(PLAYGROUND);
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again.
    target.value = "";
  };
  return (
    <div className="tangency-buttons" role="group" aria-label={words.sharing.text()}>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={pick} />
      <Button onClick={() => picker.current!.click()}>{words.open.text()}</Button>
      <Button onClick={() => tell(saved(sceneNow(), words))}>{words.save.text()}</Button>
      <Button onClick={() => void copiedLink(sceneNow(), words).then(tell)}>{words.copyLink.text()}</Button>
      <Button onClick={() => void copiedJsx(sceneNow(), words).then(tell)}>{words.copyJsx.text()}</Button>
      <Button onClick={() => void copiedHtml(sceneNow(), words).then(tell)}>{words.copyHtml.text()}</Button>
    </div>
  );
}
