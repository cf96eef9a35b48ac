// What the ready, paused and result panels have in common.

import type { ComponentChildren, JSX } from "preact";
import type { Command } from "../../client/input/controls.ts";
import type { Ghost } from "../../client/play/ghost-race.ts";
import type { Session } from "../../client/play/session.ts";
import { pages } from "../../protocol/paths.ts";
import type { View } from "../games/view.ts";
import { OBSTACLES } from "../player/reasons.ts";
import { nameWithin } from "../ui/format.ts";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";

export interface PanelProps {
  view: View;
  session: Session;
}

/** The button that Enter presses. A key press may be stray, so only a click sends `clicked`. */
export function MainButton(
  { session, label, clicked }: { session: Session; label: string; clicked: Command },
): JSX.Element {
  return (
    <button
      type="button"
      class="primary"
      data-focus
      onClick={({ detail }) => session.onCommand(detail > 0 ? clicked : "confirm")}
    >
      {label} <kbd aria-hidden="true">Enter</kbd>
    </button>
  );
}

export function CommandButton(
  { session, command, children }: { session: Session; command: Command; children: string },
): JSX.Element {
  return <button type="button" onClick={() => session.onCommand(command)}>{children}</button>;
}

/** Warns if the next round will not be ranked, and says why. */
export function NextRoundWarning({ session }: { session: Session }): JSX.Element | null {
  const obstacle = session.ranked?.obstacle;
  if (!obstacle) return null;
  return (
    <Line class="notice">
      The next round is unranked: {obstacle === "old-rules"
        ? <a href="">the game has been updated, so reload.</a>
        : OBSTACLES[obstacle]}
    </Line>
  );
}

export function ghostName({ own, name, runId }: Ghost, session: Session): ComponentChildren {
  if (!own) return <bdi {...UNTRANSLATED}>{nameWithin(name)}</bdi>;
  return runId === session.ranked?.best?.runId ? "your best" : "your earlier run";
}

/** The board that the round on the stage belongs to. A daily's is that of its own day. */
export function boardPath({ course, deal, ghostRace, player }: Session): string {
  if (!course.ranked) return pages.board(course.game.id);
  const { date } = deal.value;
  return pages.board(course.game.id, {
    mode: course.mode,
    by: ghostRace.by === course.rankings[0] ? undefined : ghostRace.by.id,
    date: date === player.clock.today.value ? undefined : date,
  });
}
