import type { JSX } from "preact";
import { download } from "../../client/files.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { openFile, replaceCode } from "../../client/lab/opening.ts";
import { RECENT_RUNS } from "../../client/lab/workbook.ts";
import { LANGUAGES } from "../../protocol/pilots.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { countText, momentText } from "../ui/format.ts";

export function VersionsPanel({ lab }: { lab: Lab }): JSX.Element {
  const { book, game, language } = lab;
  const replace = (source: string, cause: string) => replaceCode(lab, source, cause);
  const fileName = `${game.id}-pilot.${LANGUAGES[language.id].extension}`;
  return (
    <>
      <div class="choices">
        <button type="button" onClick={() => download(fileName, book.source.value)}>
          Download
        </button>
        <FileButton onFile={(file) => openFile(lab, file)} />
        <button
          type="button"
          onClick={() => replace(book.starter, "Before starting again")}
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
