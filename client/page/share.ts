import { copyText } from "./clipboard.ts";

/** Opens the share sheet, or else copies. Returns a line for the player, if one is needed. */
export async function share(text: string, path: string): Promise<string> {
  try {
    await navigator.share({ text, url: location.origin + path });
    return "";
  } catch (error) {
    if ((error as Error).name === "AbortError") return "";
  }
  return await copyLink(path, `${text}\n`);
}

/** Returns a line for the player. */
export async function copyLink(path: string, preface = ""): Promise<string> {
  const url = location.origin + path;
  return await copyText(preface + url) ? "Copied. Paste it to a friend." : `Copy this link: ${url}`;
}

/** Makes each `data-share` button share that text with its `value`, and report in the line after it. */
export function shareOnPress(signal: AbortSignal): void {
  addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest<HTMLButtonElement>("[data-share]");
    if (button) {
      button.nextElementSibling!.textContent = await share(button.dataset.share!, button.value);
    }
  }, { signal });
}
