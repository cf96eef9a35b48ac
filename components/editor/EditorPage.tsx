import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { browser } from "../../client/browser.ts";
import { connectEditor, draftInAddress } from "../../client/editor/connect.ts";
import { Editor, PANELS } from "../../client/editor/editor.ts";
import type { LevelFile } from "../../client/editor/level-file.ts";
import { arrivalOf } from "../../client/player/follow.ts";
import { PlayerSync } from "../../client/player/player-sync.ts";
import { followWork, type Owner } from "../../client/work/connect.ts";
import type { GameId } from "../../game/registry.ts";
import type { Summary } from "../../protocol/responses.ts";
import { VIEWS } from "../games/all-views.ts";
import type { View } from "../games/view.ts";
import { Bar, Tool } from "../play/Bar.tsx";
import { whereaboutsText, WorkNotices } from "../player/WorkNotices.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { ZOOM } from "../ui/Icon.tsx";
import { StatusLine } from "../ui/StatusLine.tsx";
import { DraftsPanel } from "./DraftsPanel.tsx";
import { DrawPanel } from "./DrawPanel.tsx";
import { Faults } from "./Faults.tsx";
import { REDO, UNDO } from "./icons.ts";
import { SettingsPanel } from "./SettingsPanel.tsx";
import { SharePanel } from "./SharePanel.tsx";
import { Sheet } from "./Sheet.tsx";
import { TestPlay } from "./TestPlay.tsx";
import { Timeline } from "./Timeline.tsx";

export interface EditorPageProps {
  game: GameId;
  /** The remix or the custom round that the URL asked for. */
  offered?: LevelFile;
  /** Absent while the database is down. */
  summary?: Summary;
  now: number;
  owner: Owner;
}

const PANEL_OF = {
  Draw: DrawPanel,
  Settings: SettingsPanel,
  Drafts: DraftsPanel,
  Share: SharePanel,
};

export function EditorPage({ game, offered, summary, now, owner }: EditorPageProps): JSX.Element {
  const view = VIEWS[game];
  // The newest drafts may be only in this browser, so the server draws none.
  const opened = useSignal<Editor | undefined>(undefined);
  useLayoutEffect(() => {
    const player = new PlayerSync(browser, arrivalOf({ now, summary }));
    const stop = new AbortController();
    followWork(player, owner, stop.signal).then((work) => {
      opened.value = new Editor(view, player, work, { id: draftInAddress(), offered });
      connectEditor(opened.value, stop.signal);
    });
    return () => stop.abort();
  }, []);
  const editor = opened.value;
  if (!editor) {
    return (
      <main key="loading" class="make" data-phase="loading">
        <Bar title={`Make a ${view.game.title} level`} subtitle="Opening your draft…" />
      </main>
    );
  }
  const session = editor.test.value;
  return session
    ? <TestPlay {...{ editor, view, session }} />
    : <Workshop {...{ editor, view, owner }} />;
}

function Workshop(
  { editor, view, owner }: { editor: Editor; view: View; owner: Owner },
): JSX.Element {
  const { drafts, hand } = editor;
  const isZoomed = useSignal(false);
  const Panel = PANEL_OF[editor.panel.value];
  const { past, future } = drafts.steps.value;
  const zoom = () => {
    isZoomed.value = !isZoomed.value;
    if (isZoomed.value) editor.requests.tell("To look around, take Move and drag the ground.");
  };
  return (
    <main class={`make ${view.game.id}`} data-game={view.game.id} data-phase="editing">
      <Bar
        title={<bdi>{hand.level.value.name}</bdi>}
        subtitle={drafts.open.value.savedAt > 0
          ? whereaboutsText(editor.work)
          : `A new ${view.game.title} draft`}
      >
        <Tool label="Undo" icon={UNDO} disabled={past.length === 0} onClick={() => editor.undo()} />
        <Tool
          label="Redo"
          icon={REDO}
          disabled={future.length === 0}
          onClick={() => editor.redo()}
        />
        <Tool label="Zoom" icon={ZOOM} pressed={isZoomed.value} onClick={zoom} />
        <button type="button" class="primary" onClick={() => editor.startTest()}>
          Play <kbd aria-hidden="true">T</kbd>
        </button>
      </Bar>
      <div class="easel">
        <Sheet editor={editor} view={view} isZoomed={isZoomed.value} />
        {hand.bench.seconds && <Timeline hand={hand} seconds={hand.bench.seconds} />}
      </div>
      <Drawer names={PANELS} chosen={editor.panel}>
        <WorkNotices work={editor.work} owner={owner} />
        <Faults editor={editor} />
        <Panel key={drafts.open.value.id} editor={editor} />
      </Drawer>
      <StatusLine {...editor.requests.status.value} />
    </main>
  );
}
