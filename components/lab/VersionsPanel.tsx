import type { JSX } from "preact";
import { download } from "../../client/files.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { openFile, replaceCode } from "../../client/lab/opening.ts";
import { RECENT_RUNS } from "../../client/lab/workbook.ts";
import { LANGUAGES } from "../../protocol/pilots.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { countText, momentText } from "../ui/format.ts";

const lengthOf = (source: string) => countText(source.trimEnd().split("\n").length, "line");

export function VersionsPanel({ lab }: { lab: Lab }): JSX.Element {
  const { book, game, language } = lab;
  const replace = (source: string, cause: string) => replaceCode(lab, source, cause);
  const titles = new Map(lab.setTasks.all.value.map(({ ref, title }) => [ref, title]));
  const others = book.others();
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
          onClick={() => replace(book.cover.starter, "Before starting again")}
        >
          Start again
        </button>
      </div>
      <p class="dim">
        Press a version to go back to it. Each Run or Ctrl+S saves one: the last {RECENT_RUNS}{" "}
        of those are kept, and the last of each day. The others stay until you delete them.
      </p>
      <ul class="drafts">
        {book.versions.value.map(({ source, at, cause }, i, all) => (
          <li key={source} class="choices">
            <button
              type="button"
              aria-pressed={source === book.source.value}
              onClick={() =>
                replace(source, "Before going back")}
            >
              {cause}, {lengthOf(source)}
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
      {others.length > 0 && <h2>Start from your other code</h2>}
      <ul class="drafts">
        {others.map(({ task, source }) => (
          <li key={task ?? ""} class="choices">
            <button type="button" onClick={() => replace(source, "Before taking other code")}>
              <bdi>
                {task ? titles.get(task) ?? "A task that is no longer set" : "Your own pilot"}
              </bdi>
              <small class="dim">{lengthOf(source)}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
