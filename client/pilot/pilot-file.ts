// Reads a pilot's file, for the lab and the command alike.

import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { textIn } from "../files.ts";

const { sourceLength } = PILOT_LIMITS;
/** The most bytes that a character takes in any encoding, even a two-character line ending. */
const MOST_BYTES_EACH = 4;

export const TOO_LONG = `A pilot can have ${
  sourceLength.toLocaleString("en")
} characters, and this has more.`;

/** Returns the code, or a sentence that says why the file holds none. */
export async function codeInFile(file: Blob): Promise<{ source: string } | string> {
  const source = (await textIn(file))?.replace(/\r\n?/g, "\n");
  if (source === undefined) return "That file cannot be read.";
  if (source.trim() === "") return "That file is empty.";
  if (source.includes("\0") || source.startsWith("{\\rtf")) {
    return "That is not a pilot, which is plain text and ends in .js or .py.";
  }
  const garbled = source.split("\n").findIndex((line) => line.includes("\ufffd")) + 1;
  if (garbled) return `Some letters on line ${garbled} of that file are garbled. Save it as UTF-8.`;
  return { source };
}

/** The same, within the lab's limits. */
export async function openPilotFile(file: File): Promise<{ source: string } | string> {
  if (/\.m?ts$/i.test(file.name)) {
    return "The lab runs JavaScript and Python. A .ts file needs the command line.";
  }
  if (file.size > MOST_BYTES_EACH * sourceLength) return TOO_LONG;
  const opened = await codeInFile(file);
  return typeof opened !== "string" && opened.source.length > sourceLength ? TOO_LONG : opened;
}
