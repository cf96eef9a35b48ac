import { spell } from "../game/dials.ts";
import type { Game, Round } from "../game/game.ts";

/** The path of a page that deals this very round. */
export function roundPath(game: Game, { mode, seed, settings }: Round): string {
  const dials = settings &&
    game.dials.map((dial) => `&${dial.id}=${spell(dial, settings[dial.id])}`);
  return `/${game.id}?mode=${mode}&seed=${seed}${dials?.join("") ?? ""}`;
}

/** Opens the share sheet, or else copies. Answers with a line for the player, if one is needed. */
export async function share(text: string, path: string): Promise<string> {
  const url = location.origin + path;
  try {
    await navigator.share({ text, url });
    return "";
  } catch (error) {
    if ((error as Error).name === "AbortError") return "";
  }
  const line = `${text} ${url}`;
  let copied = true;
  try {
    await navigator.clipboard.writeText(line);
  } catch {
    // Plain http has no clipboard object.
    document.oncopy = (event) => {
      event.clipboardData!.setData("text/plain", line);
      event.preventDefault();
    };
    copied = document.execCommand("copy");
    document.oncopy = null;
  }
  return copied ? "Copied. Paste it to a friend." : `Copy this link: ${url}`;
}
