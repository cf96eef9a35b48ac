// The panel after a live round. Its places and figures are those that the server has stored.

import type { JSX } from "preact";
import type { RoomSeat } from "../../client/rooms/room-seat.ts";
import type { LiveRound } from "../../client/together/live-round.ts";
import type { CrewState } from "../../game/firebreak/crew/rules.ts";
import { isLiveHeat } from "../../protocol/heat-kinds.ts";
import { pages } from "../../protocol/paths.ts";
import type { HeatEntry } from "../../protocol/rooms.ts";
import { Saved, WhoDidWhat } from "../games/firebreak/crew/Report.tsx";
import { About } from "../play/About.tsx";
import { courseOfHeat } from "../rooms/course.ts";
import { HeatScore } from "../rooms/results/HeatScore.tsx";
import { Places, TeamPlaces } from "../rooms/results/Places.tsx";
import { countText, placeText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";
import { NextRound } from "./NextRound.tsx";
import { viewOf } from "./views.ts";

const HANDS_SHOWN = 6;

export function LiveResult({ seat, round }: { seat: RoomSeat; round: LiveRound }): JSX.Element {
  const { me, friendly, standings, teams } = seat.watch.room.value;
  const heat = seat.heat(round.seat.heat.heat);
  const isStored = heat && isLiveHeat(heat) && heat.isStored;
  const own = heat?.entries.find(({ member }) => member === me);
  const world = round.own ?? round.worlds.value.at(0);
  const outcome = world && round.outcomeOf(world);
  const isCrew = !round.seat.game && world && outcome;
  const hasTally = !heat?.practice && (!isCrew || teams.length > 0);
  const heading = isCrew
    ? viewOf(round, world).headline(world.play.state, outcome)
    : own
    ? placeWords(own, heat!.entries)
    : "No finish";
  const whyNot = !round.own
    ? "You were not in this round."
    : !outcome
    ? "The round was closed before your end."
    : outcome.failure ?? "You did not move.";
  return (
    <>
      <About>
        <Line as="h2" id="panel">{isStored ? heading : "Getting the result…"}</Line>
        {isStored && (
          <div class="stack" data-result>
            {!own && <Line class="notice">{whyNot}</Line>}
            {isCrew
              ? (
                <>
                  <Saved state={world.play.state as CrewState} />
                  <WhoDidWhat
                    state={world.play.state as CrewState}
                    mates={world.players}
                    own={world.players.findIndex(({ member }) => member === me)}
                    most={HANDS_SHOWN}
                  />
                </>
              )
              : (
                <Places
                  rows={heat.entries}
                  me={me}
                  figure={(entry) => <HeatScore heat={heat} entry={entry} />}
                />
              )}
            {!isCrew && heat.finishers > 0 && (
              <Line class="dim">
                By{" "}
                {courseOfHeat(heat).rankings[0].label.toLowerCase()}. It counts only in this room.
              </Line>
            )}
            {!isCrew && heat.finishers === 0 && <p class="dim">Nobody finished.</p>}
            {hasTally && <h3>So far</h3>}
            {hasTally && (teams.length > 0
              ? (
                <TeamPlaces
                  teams={teams}
                  own={standings.find(({ member }) => member === me)?.team}
                />
              )
              : (
                <Places
                  rows={standings}
                  me={me}
                  figure={({ points }) => countText(points, "point")}
                />
              ))}
          </div>
        )}
      </About>
      <div class="actions">
        {friendly && <NextRound seat={seat} label="Again" />}
        <nav class="row links" aria-label="Room">
          {/* Any friend can start the next round at once, and a replay would not say so. */}
          {own && !friendly && <a href={pages.replay(own.runId)}>Replay</a>}
          <button type="button" onClick={() => seat.leaveLive()}>
            {friendly ? "Invite more" : "Room"}
          </button>
        </nav>
      </div>
    </>
  );
}

function placeWords({ rank }: HeatEntry, entries: HeatEntry[]): string {
  if (entries.filter((other) => other.rank === rank).length > 1) {
    return `You tied for ${placeText(rank)}`;
  }
  return rank === 1 ? "You won" : `You came ${placeText(rank)}`;
}
