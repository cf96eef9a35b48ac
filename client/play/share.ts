import type { Course } from "../../game/course.ts";
import { spell } from "../../game/dials.ts";
import type { Round } from "../../game/game.ts";
import { pages } from "../../protocol/paths.ts";

/** The path of a page that deals this very round. A level or a date needs no seed. */
export function roundPath(
  { game, level }: Course,
  { mode, seed, settings }: Round,
  date?: string,
): string {
  const dials = settings ? game.dials.map((dial) => [dial.id, spell(dial, settings[dial.id])]) : [];
  const chosenSeed = date || seed === level?.seed ? undefined : seed;
  return pages.play(game.id, { mode, date, seed: chosenSeed, ...Object.fromEntries(dials) });
}

/** Opens the share sheet, or else copies. Answers with a line for the player, if one is needed. */
export async function share(text: string, path: string): Promise<string> {
  try {
    await navigator.share({ text, url: location.origin + path });
    return "";
  } catch (error) {
    if ((error as Error).name === "AbortError") return "";
  }
  return await copyLink(path, `${text}\n`);
}

/** Answers with a line for the player. */
export async function copyLink(path: string, preface = ""): Promise<string> {
  const url = location.origin + path;
  try {
    await navigator.clipboard.writeText(preface + url);
  } catch {
    // Plain http has no clipboard object.
    if (!copyTheOldWay(preface + url)) return `Copy this link: ${url}`;
  }
  return "Copied. Paste it to a friend.";
}

function copyTheOldWay(text: string): boolean {
  document.oncopy = (event) => {
    event.clipboardData!.setData("text/plain", text);
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  return copied;
}
