// What a member sees around the stage during a heat.

import { type Context, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Session } from "../../../client/play/session.ts";
import type { EnteredHeat, RoomSeat } from "../../../client/rooms/room-seat.ts";
import { courseOf } from "../../../game/course.ts";
import { toMs } from "../../../game/game.ts";
import { challengeOf } from "../../../game/medals.ts";
import { GRACE_MS, stageOf, timeOf } from "../../../protocol/heats.ts";
import { About, Aim, HowToPlay, Keys } from "../../play/About.tsx";
import { ghostName, MainButton, NextRoundWarning, type PanelProps } from "../../play/parts.tsx";
import { ScoreParts } from "../../play/Result.tsx";
import { RunStatus } from "../../play/RunStatus.tsx";
import { headlineOf } from "../../play/verdict.ts";
import { OutboxStatus } from "../../player/OutboxStatus.tsx";
import { measureText, placeText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { HeatClock } from "../parts.tsx";
import { HeatScore } from "../results/HeatScore.tsx";
import { Places } from "../results/Places.tsx";

export const SeatContext: Context<RoomSeat> = createContext<RoomSeat>(null!);

/** Time for a run to get to the server. */
const SENDING_MS = 2000;

/** How long there is to spare, if what is left of the round is played from now. */
function spareMs(seat: RoomSeat, { heat, roundMs }: EnteredHeat, playedMs = 0): number {
  const deadline = timeOf(seat.heat(heat)!.closesAt) + GRACE_MS - SENDING_MS;
  return deadline - seat.watch.now.value - Math.max(roundMs - playedMs, 0);
}

export function HeatStrip(
  { seat, entered }: { seat: RoomSeat; entered: EnteredHeat },
): JSX.Element {
  const { watch } = seat;
  const heat = seat.heat(entered.heat)!;
  const own = heat.entries.find(({ member }) => member === watch.room.value.me);
  const { deal, phases } = entered.session;
  const isPlaying = phases.phase.value === "playing";
  const playedMs = toMs(deal.value.live.play.state.tick);
  const isClosed = stageOf(heat, watch.now.value) === "closed";
  const warning = isPlaying && spareMs(seat, entered, playedMs) < 0 &&
    (isClosed ? "Too late to count" : "May be late");
  const place = own ? `${placeText(own.rank)} of ${heat.finishers}` : "No finish yet";
  return (
    <header class="strip">
      <button type="button" disabled={isPlaying} onClick={() => seat.leave()}>Room</button>
      <span>
        Heat {heat.heat}: <HeatClock watch={watch} heat={heat} />
      </span>
      {seat.offered.value && !warning
        ? <Offer seat={seat} disabled={isPlaying} />
        : (
          <Line as="span" class={warning || watch.cutOff.value ? "behind" : "place"}>
            {warning || (watch.cutOff.value ? "No connection" : place)}
          </Line>
        )}
    </header>
  );
}

function Offer({ seat, disabled }: { seat: RoomSeat; disabled?: boolean }): JSX.Element {
  const heat = seat.offered.value!;
  return (
    <button type="button" class="primary" disabled={disabled} onClick={() => seat.goTo(heat)}>
      <Line as="span">{disabled ? `Heat ${heat} is open` : `Heat ${heat} is open: go`}</Line>
    </button>
  );
}

export function HeatReady({ view, session }: PanelProps): JSX.Element {
  const { course, player } = session;
  const { round, racers } = session.deal.value;
  const challenge = challengeOf(courseOf(course.game, course.mode), round.seed);
  const seat = useContext(SeatContext);
  const room = seat.watch.room.value.code;
  const isPractice = seat.heat(seat.entered.value?.heat)?.practice;
  return (
    <>
      <About>
        <Line as="h2" id="panel">{course.game.title}: {challenge?.name ?? course.label}</Line>
        <Aim view={view} session={session} idea={challenge?.idea} />
        <Line class="dim">
          {isPractice ? "This heat is for practice, and gives no points." : "Your best try counts."}
        </Line>
        {racers.map(({ ghost }) => (
          <Line key={ghost.runId} class="cold">
            Racing {ghost.own ? "your best" : ghostName(ghost, session)}:{" "}
            {measureText(session.ghostRace.by, ghost.score)}
          </Line>
        ))}
        <HowToPlay view={view} session={session} />
      </About>
      <div class="actions">
        {player.outbox.unsaved.length > 0 && (
          <OutboxStatus player={player} room={room} tellsOfSaved={false} />
        )}
        <Keys view={view} />
        <WayOn session={session} label="Start" />
      </div>
    </>
  );
}

export function HeatResult({ view, session }: PanelProps): JSX.Element {
  const seat = useContext(SeatContext);
  const heat = seat.heat(seat.entered.value?.heat);
  const { course } = session;
  const { round, live: { play } } = session.deal.value;
  const { state, inputs, outcome } = play;
  const debrief = useMemo(
    () => <view.Debrief game={course.game} {...{ round, inputs, state }} />,
    [state],
  );
  return (
    <>
      <About>
        <Line as="h2" id="panel">{headlineOf(view, play)}</Line>
        {outcome?.score
          ? <ScoreParts course={course} score={outcome.score} />
          : <p class="notice">{outcome?.failure} {view.alert(state)}</p>}
        <Places
          rows={heat?.entries ?? []}
          me={seat.watch.room.value.me}
          figure={(entry) => <HeatScore heat={heat!} entry={entry} />}
        />
        {debrief}
      </About>
      <div class="actions">
        {outcome?.score && <RunStatus session={session} />}
        <WayOn session={session} label="Play again" />
      </div>
    </>
  );
}

function WayOn({ session, label }: { session: Session; label: string }): JSX.Element | null {
  const seat = useContext(SeatContext);
  const entered = seat.entered.value;
  if (!entered) return null;
  if (seat.offered.value) return <Offer seat={seat} />;
  if (stageOf(seat.heat(entered.heat)!, seat.watch.now.value) !== "open") {
    return <p class="notice pending">This heat has closed.</p>;
  }
  const spare = spareMs(seat, entered);
  return (
    <>
      <div role="status">
        {spare < GRACE_MS && (
          <Line class="notice pending">
            {spare < 0
              ? "There is no time for another round: it would be late."
              : "There is just time for one more round. Start now."}
          </Line>
        )}
      </div>
      <NextRoundWarning session={session} />
      <MainButton session={session} label={label} clicked="restart" />
    </>
  );
}
