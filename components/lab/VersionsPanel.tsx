import type { JSX } from "preact";
import { download } from "../../client/files.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { starterFor } from "../../client/lab/lessons/ladders.ts";
import { openPilotFile } from "../../client/lab/pilot-file.ts";
import { idOf } from "../../game/registry.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { countText, momentText } from "../ui/format.ts";

export function VersionsPanel({ lab: { book, requests, game } }: { lab: Lab }): JSX.Element {
  const replace = (source: string, cause: string) => {
    book.replace(source, cause);
    requests.tell("The code is replaced. What you had is under Versions.");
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
        Your code is in this browser only, so download it to keep it safe. Each Run saves a version.
        Press one to go back to it.
      </p>
      <ul class="drafts">
        {book.versions.value.map(({ source, at, cause }) => (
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
          </li>
        ))}
      </ul>
    </>
  );
}
