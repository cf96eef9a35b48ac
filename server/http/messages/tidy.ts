// People type addresses, and chat programs take the sentence's punctuation into a link. Where such
// an address can mean only one thing, a page takes it for that. The API stays strict.

import { GAME_IDS } from "../../../game/registry.ts";
import { levelPages, pages } from "../../../protocol/paths.ts";

/** Punctuation that may trail a link in a sentence. The last few are as a URL escapes them. */
const TRAILING = /(?:[.,;:!?)\]>'"*/\s…。”’]|%20|%22|%3e|%5d|%e2%80%(?:a6|99|9d)|%e3%80%82){1,8}$/i;

const SHORTCUTS = new Map([
  ["/leaderboards", pages.scores],
  ["/scores", pages.scores],
  ["/levels", pages.levels(GAME_IDS[0])],
  ["/make", levelPages.featured],
  ["/index.html", pages.home],
]);

export function tidyPath(path: string): string {
  const tidy = path.toLowerCase().replace(/\/+/g, "/").replace(TRAILING, "") || "/";
  // A browser may put an escape back into capitals, which would redirect for ever.
  if (tidy.includes("%")) return path;
  return SHORTCUTS.get(tidy) ?? tidy;
}

export function tidyParams(params: URLSearchParams): URLSearchParams {
  const tidy = new URLSearchParams();
  for (const [typedName, typed] of params) {
    // A link copied from a page's source has "&amp;" for "&".
    const name = typedName.trim().toLowerCase().replace(/^amp;/, "");
    const value = typed.trim().replace(TRAILING, "").toLowerCase();
    if (value !== "") tidy.append(name, tidyValue(name, value));
  }
  return tidy;
}

function tidyValue(name: string, value: string): string {
  if (name === "mode") return value.replace(/^(?:level|l)?[ _-]?0*(\d{1,3})$/, "level-$1");
  // Three digits after a comma might be thousands, so those are left to be reported as a mistake.
  return value.replace(/^\u2212/, "-").replace(/^(-?\d{0,3}),(\d{1,2})$/, "$1.$2");
}
