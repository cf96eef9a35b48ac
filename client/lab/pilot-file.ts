import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { textIn } from "../files.ts";

const { sourceLength } = PILOT_LIMITS;
/** The most bytes that a character takes in any encoding, even a two-character line ending. */
const MOST_BYTES_EACH = 4;

export const TOO_LONG = `A pilot can have ${
  sourceLength.toLocaleString("en")
} characters, and this has more.`;

/** Returns the code, or a sentence that says why the file holds none. */
export async function openPilotFile(file: File): Promise<{ source: string } | string> {
  if (/\.(m?ts|py)$/i.test(file.name)) {
    return "The lab runs JavaScript. That file needs the command line, or turning into a .js file.";
  }
  if (file.size > MOST_BYTES_EACH * sourceLength) return TOO_LONG;
  const source = (await textIn(file))?.replace(/\r\n?/g, "\n");
  if (source === undefined) return "That file cannot be read.";
  if (source.trim() === "") return "That file is empty.";
  if (source.includes("\0") || source.startsWith("{\\rtf")) {
    return "That is not a pilot, which is plain text and ends in .js.";
  }
  if (source.includes("\ufffd")) return "Some letters in that file are garbled. Save it as UTF-8.";
  return source.length > sourceLength ? TOO_LONG : { source };
}
