// What is still on its way to the server, and what the server has turned down.

import type { ComponentChildren, JSX } from "preact";
import type { Outbox, RefusedRun, TrackedRun } from "../../client/player/outbox.ts";
import type { PlayerSync } from "../../client/player/player-sync.ts";
import { readClaims } from "../../protocol/ticket.ts";
import { countText } from "../ui/format.ts";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";
import { refusalText } from "./reasons.ts";

export function waitingText(pending: TrackedRun[]): string {
  if (pending.some(({ claims }) => claims.room)) {
    return "It is sent as soon as the server answers, and counts if its heat has not closed.";
  }
  return pending.every(({ stored }) => stored)
    ? "Kept on this device for up to a day, and sent as soon as the server can take it."
    : "Keep this page open: it is sent when the server answers.";
}

/** With `tellsOfSaved`, also counts the runs that got saved, for a page with no result panel. */
export function OutboxStatus(
  { player, tellsOfSaved, room, children }: {
    player: PlayerSync;
    tellsOfSaved: boolean;
    /** The code of the page's room. If it is given, only that room's refused runs are shown. */
    room?: string;
    children?: ComponentChildren;
  },
): JSX.Element {
  const { outbox, outbox: { refusedName }, accepted } = player;
  const { unsaved, name, refusedRuns } = outbox;
  const saved = tellsOfSaved ? accepted.value.runs : 0;
  const own = refusedRuns.value.filter(({ ticket }) => !room || readClaims(ticket).room === room);
  const reasons = new Set(own.map(reasonFor));
  return (
    <div class="outbox" role="status">
      {children}
      {unsaved.length > 0 && (
        <Line class="notice pending" data-outbox="waiting">
          {countText(unsaved.length, "run")} waiting to be sent.{" "}
          {player.cutOff.value && waitingText(unsaved)}
        </Line>
      )}
      {name.value && player.cutOff.value && (
        <Line class="notice pending">
          Your name, <bdi {...UNTRANSLATED}>{name.value.name}</bdi>, is waiting to be sent.
        </Line>
      )}
      {refusedName.value && (
        <Line class="notice">Your name was not taken. {refusedName.value.reason}</Line>
      )}
      {saved > 0 && (
        <Line class="notice good" data-outbox="saved">
          {countText(saved, "waiting run")} saved.
        </Line>
      )}
      {Array.from(reasons, (reason) => (
        <Losses
          key={reason}
          outbox={outbox}
          lost={own.filter((loss) => reasonFor(loss) === reason)}
        />
      ))}
    </div>
  );
}

function reasonFor({ code, ticket }: RefusedRun): string {
  return refusalText(code, readClaims(ticket));
}

function Losses({ outbox, lost }: { outbox: Outbox; lost: RefusedRun[] }): JSX.Element {
  const dismiss = () => {
    for (const { ticket } of lost) outbox.dismiss(ticket);
  };
  return (
    <Line class="notice" data-outbox="refused">
      {countText(lost.length, "run")} not saved: {reasonFor(lost[0])}{" "}
      <button type="button" onClick={dismiss}>OK</button>
    </Line>
  );
}
