// All the pilots of a bot heat, for a host to download.

import { strToU8, zipSync } from "fflate";
import { LANGUAGES, USUAL_LANGUAGE } from "../../../protocol/pilots.ts";
import type { Store } from "../../store/store.ts";
import { type Heat, roomKeys } from "../records.ts";
import type { Snapshot } from "../snapshot.ts";

/**
 * A file for each pilot, named with the member's id as in the spreadsheet. Names end in .txt, since
 * Windows runs a .js or .py file that is double-clicked, with all of its user's rights.
 */
async function filesOf(
  store: Store,
  { room, seats }: Snapshot,
  { heat }: Heat,
): Promise<{ name: string; source: string; comment: string }[]> {
  const members = seats.map(({ value }) => value).filter(({ results }) => results[heat]);
  const pilots = await store.getMany(members.map(({ id }) => roomKeys.pilot(room.code, id, heat)));
  return members.map(({ id, name }, i) => {
    const { source = "", language = USUAL_LANGUAGE } = pilots[i].value ?? {};
    const { extension, comment } = LANGUAGES[language];
    return {
      name: `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_")}-${id}.${extension}.txt`,
      source,
      comment,
    };
  });
}

export const ARCHIVES = {
  zip: {
    type: "application/zip",
    async write(...asked: Parameters<typeof filesOf>): Promise<BodyInit> {
      const files = (await filesOf(...asked)).map(({ name, source }) => [name, strToU8(source)]);
      return new Uint8Array(zipSync(Object.fromEntries(files), { level: 0 }));
    },
  },
  txt: {
    type: "text/plain; charset=utf-8",
    async write(...asked: Parameters<typeof filesOf>): Promise<BodyInit> {
      return (await filesOf(...asked))
        .map(({ name, source, comment }) => `${comment} ======== ${name} ========\n\n${source}\n`)
        .join("\n");
    },
  },
};
