import { formatValue, type Sheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { textIn } from "../files.ts";
import { readClassList } from "./class-list.ts";

const MAX_FILE_BYTES = 2_000_000;

/** Returns the file's list as text, which the host can then edit, or else why it cannot be read. */
export async function openClassFile(file: File): Promise<{ text: string } | string> {
  if (file.size > MAX_FILE_BYTES) {
    return "That file is over 2 MB. Copy just the names, and paste them.";
  }
  if (/\.xlsx$/i.test(file.name)) {
    return await openWorkbook(file).catch(
      () => "That workbook cannot be read. Copy the names from it, and paste them.",
    );
  }
  const text = await textIn(file);
  if (text === undefined || text.includes("\0")) {
    return "That is not a .csv or an .xlsx file. Copy the names from it, and paste them.";
  }
  return text.includes("\ufffd")
    ? "Some letters in that file are garbled. Save it as “CSV UTF-8” or .xlsx, or paste the names."
    : { text };
}

async function openWorkbook(file: File): Promise<{ text: string } | string> {
  const { sheets } = await readXlsx(await file.arrayBuffer(), {
    sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    readStyles: true,
  });
  const used = sheets.map(rowsShownIn).filter((rows) => rows.flat().some(Boolean));
  // A cover or a sheet of notes has no heading over a column of names.
  const headed = used.filter((rows) => readClassList(rows).header);
  const lists = headed.length > 0 ? headed : used;
  if (lists.length > 1) {
    return "That workbook has several sheets. Copy the names from the right one, and paste them.";
  }
  return { text: Papa.unparse(lists.flat(), { delimiter: "\t" }) };
}

/** A sheet as it looks on screen: with no hidden rows, and 007 for an id that is stored as 7. */
function rowsShownIn({ rows, cells, rowDefs }: Sheet): string[][] {
  // A format may begin with a locale, as in "[$-409]General", which the library takes for a date.
  const formatAt = (x: number, y: number) =>
    cells?.get(`${y},${x}`)?.style?.numFmt?.replace(/^\[\$-\w+\]/, "") ?? "General";
  return rows.map((row, y) => row.map((value, x) => formatValue(value, formatAt(x, y))))
    .filter((_, y) => !rowDefs?.get(y)?.hidden);
}
