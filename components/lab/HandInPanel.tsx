// The panel that sends a pilot to a room's tournament, or its runs to the bots' boards.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { onReturn } from "../../client/browser.ts";
import { HandIns, type OpenHeat } from "../../client/lab/hand-ins.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { replaceCode, switchLanguage } from "../../client/lab/opening.ts";
import type { SetTask } from "../../client/lab/set-tasks.ts";
import type { BoardSender } from "../../client/lab/to-boards.ts";
import { UNANSWERED } from "../../client/net/call.ts";
import { pages, roomPages } from "../../protocol/paths.ts";
import type { HandIn } from "../../protocol/tournaments.ts";
import { countText, momentText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";
import { LocalTime } from "../ui/LocalTime.tsx";

export function HandInPanel({ lab, sender }: { lab: Lab; sender: BoardSender }): JSX.Element {
  const handIns = useMemo(() => new HandIns(lab), []);
  const ask = () => handIns.refresh();
  useEffect(() => {
    const stop = new AbortController();
    onReturn(ask, stop.signal);
    ask();
    return () => stop.abort();
  }, []);
  const known = handIns.heats.value;
  const hasHeats = typeof known !== "string" && known.length > 0;
  const { set } = lab.task.value;
  return (
    <>
      {set && <SetTaskState lab={lab} set={set} />}
      {(!set || hasHeats) && <h2>To a tournament</h2>}
      {typeof known !== "string" &&
        known.map((open) => (
          <Heat
            key={`${open.code} ${open.heat.heat}`}
            {...{ lab, open, handIns }}
          />
        ))}
      {!set && known === "asking" && <p class="dim">Looking for bot heats…</p>}
      {(known === "unknown" || (!set && known.length === 0)) && (
        <div class="choices">
          <p class="dim">
            {known === "unknown" ? UNANSWERED : (
              <>
                No bot heat is open in <a href={roomPages.all}>your rooms</a>.
              </>
            )}
          </p>
          <button type="button" onClick={ask}>Look again</button>
        </div>
      )}
      {!set && !hasHeats && known !== "asking" && <Boards lab={lab} sender={sender} />}
      {!set && hasHeats && (
        <details>
          <summary>The public boards</summary>
          <Boards lab={lab} sender={sender} />
        </details>
      )}
    </>
  );
}

function SetTaskState({ lab, set }: { lab: Lab; set: SetTask }): JSX.Element {
  const isSent = lab.work.whereabouts === "server";
  return (
    <section>
      <h2>
        <bdi>{set.title}</bdi>
      </h2>
      <Line>
        {lab.hasPassed(lab.task.value) ? "You have passed it." : "You have not passed it yet."}{" "}
        A task needs no handing in:{" "}
        {isSent ? "your teacher has your code." : "your code goes to your teacher as it is saved."}
      </Line>
    </section>
  );
}

function Heat({ lab, open, handIns }: { lab: Lab; open: OpenHeat; handIns: HandIns }): JSX.Element {
  const { book, game } = lab;
  const { code, title, heat, handIn } = open;
  const openHandedIn = ({ source, language }: HandIn) =>
    language === lab.language.id
      ? replaceCode(lab, source, "Before opening what was handed in")
      : switchLanguage(lab, language, source);
  const isHeld = handIn?.source === book.source.value;
  return (
    <div class="card fresh picked-thing">
      <p>
        <a href={roomPages.room(code)}>
          <bdi>{title}</bdi>
        </a>. {heat.label}, {countText(heat.rounds, "round")}. It closes{" "}
        <LocalTime time={heat.closesAt!} />.
      </p>
      <Line class={isHeld ? "ahead" : "dim"}>
        {handIn
          ? `You handed in ${isHeld ? "this code" : "different code"} on ${
            momentText(Date.parse(handIn.handedInAt))
          }.`
          : "You have handed nothing in yet."}
      </Line>
      {heat.game !== game.id
        ? <a href={pages.lab(heat.game)}>Go to that game’s lab</a>
        : (
          <div class="choices">
            <button
              type="button"
              class="primary"
              disabled={lab.isBusy.value}
              onClick={() => handIns.send(open, (question) => confirm(question))}
              data-writes
            >
              Hand in this code
            </button>
            <button type="button" onClick={() => handIns.tryOut(open)}>
              Try it on ground like the heat’s
            </button>
            {handIn && !isHeld && (
              <button
                type="button"
                onClick={() => openHandedIn(handIn)}
              >
                Open the code that I handed in
              </button>
            )}
          </div>
        )}
    </div>
  );
}

function Boards({ lab: { game, player }, sender }: { lab: Lab; sender: BoardSender }): JSX.Element {
  const send = (event: SubmitEvent) => {
    event.preventDefault();
    sender.send(new FormData(event.currentTarget as HTMLFormElement).get("name")?.toString());
  };
  return (
    <form onSubmit={send} data-writes>
      <h2>To the bots’ boards</h2>
      <p class="dim">
        Each level’s run goes under your name, on its board’s Bots tab. That takes as long as the
        run does, so keep this page open.
      </p>
      {!player.account.summary.value?.name && (
        <label class="words">
          Your name, which others will see{" "}
          <input type="text" name="name" required autocomplete="off" dir="auto" />
        </label>
      )}
      <button type="submit" disabled={sender.isSending.value}>Put it on the boards</button>
      <ul>
        {sender.rows.value.map(({ label, mode, result }) => (
          <li key={mode} data-sent={result}>
            <a href={pages.board(game.id, { mode, scope: "bots" })} target="_blank">{label}</a>:
            {" "}
            <Line as="span">{result ?? "on its way…"}</Line>
          </li>
        ))}
      </ul>
    </form>
  );
}
