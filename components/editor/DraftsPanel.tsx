import type { JSX } from "preact";
import type { Draft } from "../../client/editor/draft-store.ts";
import type { Editor } from "../../client/editor/editor.ts";
import { type LevelFile, openLevelFile, writeLevelFile } from "../../client/editor/level-file.ts";
import { download } from "../../client/files.ts";
import { GAMES } from "../../game/registry.ts";
import { pages } from "../../protocol/paths.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { momentText } from "../ui/format.ts";

export function DraftsPanel({ editor }: { editor: Editor }): JSX.Element {
  const { drafts, hand, requests, course: { game } } = editor;
  const open = drafts.open.value;
  const start = (file: LevelFile, text = "This is a new draft. The last one is under Drafts.") => {
    drafts.add(file);
    editor.panel.value = "Draw";
    requests.tell(text);
  };
  const rolled = () => ({ level: hand.bench.rolled(drafts.blank().level, drafts.anyRoll()) });
  const save = () => download(`${open.level.name}.${game.id}.json`, writeLevelFile(game, open));
  const openFile = async (file: File) => {
    const opened = await openLevelFile(game, file);
    if (typeof opened === "string") requests.refuse(opened);
    else start(opened, "The file is open as a new draft.");
  };
  const remove = ({ id, level }: Draft) => {
    if (!confirm(`Delete the draft “${level.name}”? This cannot be undone.`)) return;
    drafts.remove(id);
  };
  return (
    <>
      <div class="choices">
        <button type="button" onClick={() => start(drafts.blank())}>New, blank</button>
        <button type="button" onClick={() => start(rolled())}>New, random</button>
        <button type="button" onClick={() => start(open)}>Copy this</button>
      </div>
      <div class="choices">
        <button type="button" onClick={save}>Download</button>
        <FileButton onFile={openFile} />
      </div>
      <p class="dim">
        Drafts are saved as you go, and open on any device where you are signed in.
      </p>
      <ul class="drafts">
        {drafts.list().map((draft) => (
          <li key={draft.id} class="choices">
            <button
              type="button"
              aria-pressed={draft.id === open.id}
              onClick={() => drafts.switchTo(draft)}
            >
              <bdi>{draft.level.name}</bdi>
              <small class="dim">{draft.savedAt > 0 && momentText(draft.savedAt)}</small>
            </button>
            <button
              type="button"
              aria-label={`Delete ${draft.level.name}`}
              onClick={() => remove(draft)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      <nav class="row links" aria-label="Other starts">
        <a href={pages.levels(game.id)}>Remix a level</a>
        {GAMES.filter(({ id }) => id !== game.id).map(({ id, title }) => (
          <a key={id} href={pages.make(id)}>{title}’s editor</a>
        ))}
      </nav>
    </>
  );
}
