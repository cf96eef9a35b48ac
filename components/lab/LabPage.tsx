import type { LanguageSupport } from "@codemirror/language";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { browser } from "../../client/browser.ts";
import { connectLab } from "../../client/lab/connect.ts";
import { Lab, type Offered, PANELS } from "../../client/lab/lab.ts";
import { Logbook } from "../../client/lab/logbook.ts";
import { BoardSender } from "../../client/lab/to-boards.ts";
import type { Language } from "../../client/pilot/language.ts";
import { Sandbox } from "../../client/pilot/sandbox.ts";
import { arrivalOf } from "../../client/player/follow.ts";
import { PlayerSync } from "../../client/player/player-sync.ts";
import { followWork, type Owner } from "../../client/work/connect.ts";
import type { GameId } from "../../game/registry.ts";
import type { SandboxUrls } from "../../protocol/pilots.ts";
import type { Summary } from "../../protocol/responses.ts";
import type { OwnTasks } from "../../protocol/tasks.ts";
import { VIEWS } from "../games/all-views.ts";
import type { View } from "../games/view.ts";
import { Bar } from "../play/Bar.tsx";
import { whereaboutsText, WorkNotices } from "../player/WorkNotices.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { StatusLine } from "../ui/StatusLine.tsx";
import { CodeBox } from "./CodeBox.tsx";
import { HandInPanel } from "./HandInPanel.tsx";
import { HelpPanel } from "./HelpPanel.tsx";
import { HintsPanel } from "./HintsPanel.tsx";
import { RoundsPanel } from "./RoundsPanel.tsx";
import { TaskCard } from "./TaskCard.tsx";
import { TickPanel } from "./TickPanel.tsx";
import { VersionsPanel } from "./VersionsPanel.tsx";
import { Viewer } from "./Viewer.tsx";

export interface LabPageProps {
  game: GameId;
  offered: Offered;
  /** Whether the URL names the language. If not, the player's last choice holds. */
  isChosen: boolean;
  urls: SandboxUrls;
  /** These two are absent while the database is down. */
  ownTasks?: OwnTasks;
  summary?: Summary;
  now: number;
  owner: Owner;
}

interface Parts {
  lab: Lab;
  grammar: LanguageSupport;
  sender: BoardSender;
  view: View;
  owner: Owner;
}

const PANEL_OF: Record<typeof PANELS[number], (parts: Parts) => JSX.Element> = {
  "Tick": TickPanel,
  "Hints": HintsPanel,
  "Rounds": RoundsPanel,
  "Help": HelpPanel,
  "Versions": VersionsPanel,
  "Hand in": HandInPanel,
};

export function LabPage(
  { game, offered, isChosen, urls, ownTasks, summary, now, owner, language, grammar }:
    & LabPageProps
    & {
      language: Language;
      grammar: LanguageSupport;
    },
): JSX.Element {
  const view = VIEWS[game];
  // The newest code may be only in this browser, so the server draws none.
  const parts = useSignal<Parts | undefined>(undefined);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const player = new PlayerSync(browser, arrivalOf({ now, summary }));
    followWork(player, owner, stop.signal).then((work) => {
      const log = new Logbook(work, game);
      const wanted = isChosen ? language.id : log.language;
      if (wanted !== language.id) {
        const url = new URL(location.href);
        url.searchParams.set("language", wanted);
        return location.replace(url);
      }
      log.language = wanted;
      const sandbox = Sandbox.open(browser, urls);
      const lab = new Lab(view.game, language, player, work, sandbox, { offered, ownTasks });
      if (isChosen && !offered.task && !lab.canRun(lab.task.value)) {
        lab.choose(lab.tasks.value.find((task) => lab.canRun(task))!.id);
      }
      parts.value = { lab, view, owner, grammar, sender: new BoardSender(lab) };
      connectLab(lab, parts.value.sender, stop.signal);
    });
    return () => stop.abort();
  }, []);
  return parts.value
    ? <Bench {...parts.value} />
    : (
      <main key="loading" class="lab" data-phase="loading">
        <Bar title={`${view.game.title} lab`} subtitle="Opening your code…" />
      </main>
    );
}

function Bench(parts: Parts): JSX.Element {
  const { lab, lab: { book, game }, grammar, view, owner } = parts;
  const Panel = PANEL_OF[lab.panel.value];
  const isBusy = lab.isBusy.value;
  return (
    <main class={`lab ${game.id}`} data-game={game.id} data-phase={isBusy ? "running" : "editing"}>
      <Bar
        title={`${game.title} lab`}
        subtitle={whereaboutsText(book.work)}
      >
        <button
          type="button"
          disabled={!isBusy}
          onClick={() =>
            lab.stop()}
        >
          Stop
        </button>
        <button
          type="button"
          class="primary"
          onClick={() =>
            lab.run()}
        >
          Run <kbd aria-hidden="true">Ctrl+Enter</kbd>
        </button>
      </Bar>
      <div class="writing">
        <WorkNotices work={book.work} owner={owner} />
        <TaskCard lab={lab} view={view} />
        <CodeBox key={book.cover.task} lab={lab} grammar={grammar} />
      </div>
      <div class="watching">
        <Viewer view={view} lesson={lab.task.value.lesson} {...lab.shown.value} />
        <Drawer names={PANELS} chosen={lab.panel}>
          <Panel {...parts} />
        </Drawer>
      </div>
      <StatusLine {...lab.requests.status.value} />
    </main>
  );
}
