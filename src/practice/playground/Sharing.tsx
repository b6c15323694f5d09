"use client";
import { useRef, type ChangeEvent, type ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";
import { download } from "../../figure/savePicture.ts";
import { pageAddress } from "./address.ts";
import { Button } from "./Button.tsx";
import { htmlOf, jsxOf } from "./format/code.ts";
import { fileOf } from "./format/file.ts";
import { MOST_BYTES } from "./format/format.ts";
import { linkTo } from "./format/link.ts";
import type { SavedScene } from "./scene.ts";
import type { Notice } from "./useScene.ts";

interface SharingProps {
  scene: SavedScene;
  tell: (notice: Notice) => void;
  onFile: (file: File) => void;
}

/** Beyond this, many mail and chat programs cut a link short. */
const LONG_LINK = 2000;

async function copied(name: string, text: string, advice: string): Promise<Notice> {
  try {
    await navigator.clipboard.writeText(text);
    return { message: `Copied the ${name}. ${advice}`, copied: { name, text } };
  } catch {
    return {
      message: `The browser keeps its clipboard shut: copy the ${name} from here. ${advice}`,
      copied: { name, text },
    };
  }
}

async function copiedLink(scene: SavedScene): Promise<Notice> {
  try {
    const link = await linkTo(scene, pageAddress());
    const advice =
      link.length > LONG_LINK
        ? "It is long, and some programs would cut it short: a file is safer."
        : "It holds the whole scene.";
    return await copied("link", link, advice);
  } catch (error) {
    return { message: `Could not make a link to this scene. ${messageOf(error)}`, isProblem: true };
  }
}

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
export function Sharing({ scene, tell, onFile }: SharingProps): ReactNode {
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
      <Button onClick={() => tell(saved(scene))}>Save JSON</Button>
      <Button onClick={() => void copiedLink(scene).then(tell)}>Copy link</Button>
      <Button onClick={() => void copied("JSX", jsxOf(scene), "It is a whole React file.").then(tell)}>
        Copy JSX
      </Button>
      <Button
        onClick={() =>
          void copied("HTML", htmlOf(scene), "Its page must load the script tangency/element.").then(tell)
        }
      >
        Copy HTML
      </Button>
    </div>
  );
}
