import type { JSX } from "preact";
import { download } from "../../client/files.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { starterFor } from "../../client/lab/lessons/ladders.ts";
import { openPilotFile } from "../../client/lab/pilot-file.ts";
import { RECENT_RUNS } from "../../client/lab/workbook.ts";
import { idOf } from "../../game/registry.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { countText, momentText } from "../ui/format.ts";

export function VersionsPanel({ lab: { book, requests, game } }: { lab: Lab }): JSX.Element {
  const replace = (source: string, cause: string) => {
    book.replace(source, cause);
    requests.tell(
      book.work.whereabouts === "nowhere"
        ? "The code is replaced. What you had is under Versions, but is not saved yet."
        : "The code is replaced. What you had is under Versions.",
    );
  };
  const open = async (file: File) => {
    const opened = await openPilotFile(file);
    if (typeof opened === "string") requests.refuse(opened);
    else replace(opened.source, "Before opening a file");
  };
  return (
    <>
      <div class="choices">
        <button type="button" onClick={() => download(`${game.id}-pilot.js`, book.source.value)}>
          Download
        </button>
        <FileButton onFile={open} />
        <button
          type="button"
          onClick={() => replace(starterFor(idOf(game)), "Before starting again")}
        >
          Start again
        </button>
      </div>
      <p class="dim">
        Press a version to go back to it. Each Run saves one: the last {RECENT_RUNS}{" "}
        of those are kept, and the last of each day. The others stay until you delete them.
      </p>
      <ul class="drafts">
        {book.versions.value.map(({ source, at, cause }, i, all) => (
          <li key={source} class="choices" data-version>
            <button
              type="button"
              aria-pressed={source === book.source.value}
              onClick={() =>
                replace(source, "Before going back")}
            >
              {cause}, {countText(source.trimEnd().split("\n").length, "line")}
              <small class="dim">{momentText(at)}</small>
            </button>
            <button
              type="button"
              aria-label={`Delete the version of ${momentText(at)}`}
              onClick={() =>
                confirm("Delete this version for good?") && book.deleteVersion(all[i])}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
