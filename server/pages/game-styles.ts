// The games' own style sheets, as one file. They are served from a route because each lives in its
// game's folder, and adapters serve files from static/ alone.

import { ARTWORK } from "../../components/games/artwork.ts";
import { digest } from "../store/digest.ts";

const sheets = new Set(Object.values(ARTWORK).flatMap(({ styleSheets }) => styleSheets));

export const GAME_STYLES: string = [...sheets]
  .map((sheet) => sheet.replace(/\/\*[^]*?\*\/|^ +/gm, "").replace(/\n+/g, "\n"))
  .join("");

export const GAME_STYLES_VERSION: string = digest(GAME_STYLES).slice(0, 12);
