// A live heat on the projector: the whole class in play.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { browser, eachFrame } from "../../../client/browser.ts";
import { frameWatcher } from "../../../client/play/lean.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import type { LiveRound } from "../../../client/together/live-round.ts";
import { joinRound, noteClose } from "../../../client/together/watching.ts";
import type { World } from "../../../client/together/worlds.ts";
import { type CrewState, shareStanding } from "../../../game/firebreak/crew/rules.ts";
import { toSeconds, toTicks } from "../../../game/game.ts";
import { idOf } from "../../../game/registry.ts";
import { ordinal } from "../../../game/score.ts";
import type { LiveHeatView } from "../../../protocol/rooms.ts";
import { OVERVIEWS } from "../../games/all-overviews.ts";
import { Saved, WhoDidWhat } from "../../games/firebreak/crew/Report.tsx";
import { beatOf } from "../../games/Layer.tsx";
import { useBeat } from "../../play/moments.ts";
import { Stats } from "../../play/Stats.tsx";
import { Countdown, LiveStage, type Shown, useMoving } from "../../together/LiveStage.tsx";
import { racersOf, viewOf } from "../../together/views.ts";
import { measureText } from "../../ui/format.ts";
import { Line, UNTRANSLATED } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";
import { Places } from "../results/Places.tsx";
import { WideStage } from "./WideStage.tsx";

/** With several crews, each has the screen for this long. */
const TURN_TICKS = toTicks(8);
const FINISHERS_SHOWN = 3;
const HANDS_SHOWN = 10;

export function LiveShow({ watch, heat }: { watch: RoomWatch; heat: LiveHeatView }): JSX.Element {
  const round = useMemo(() => joinRound(browser, watch, heat), [watch.levels.value[heat.mode]]);
  useLayoutEffect(() => {
    if (!round) return;
    const [stop, watchFrame] = [new AbortController(), frameWatcher()];
    eachFrame((ms) => (watchFrame(ms), round.frame(ms)), stop.signal);
    return () => (stop.abort(), round.line.close());
  }, [round]);
  if (round) noteClose(round, heat);
  return (
    <>
      <h1>{heat.label}</h1>
      {round?.worlds.value.length
        ? heat.crew ? <Crews round={round} /> : <Race round={round} />
        : <p class="hand-ins">Open the room’s page to play.</p>}
    </>
  );
}

function Race({ round }: { round: LiveRound }): JSX.Element {
  const worlds = round.worlds.value;
  const runners = useMemo(() => racersOf(round), [worlds]);
  const [first] = worlds;
  const { game, looks = "" } = viewOf(round, first);
  const beat = useMemo(() => computed(() => beatOf(round.tick.value)), []);
  const ground =
    () => (beat.value, { state: first.play.state, time: round.timeIn(first, round.tick.peek()) });
  return (
    <>
      <div class={`replayed ${game.id} ${looks}`}>
        <WideStage
          label="The race"
          overview={OVERVIEWS[idOf(game)]}
          time={round.tick}
          {...{ runners, ground }}
          isLive
        />
        <Countdown tick={round.tick} from={0} />
      </div>
      <Finishers round={round} />
    </>
  );
}

/** The race's clock, and the best of those who have finished. */
function Finishers({ round }: { round: LiveRound }): JSX.Element {
  const seconds =
    useMemo(() => computed(() => Math.floor(toSeconds(Math.max(round.tick.value, 0)))), []).value;
  const worlds = round.worlds.value;
  const [{ game }] = worlds;
  const by = game.mainRanking(round.seat.heat.mode);
  const finished = worlds.flatMap(({ play: { outcome }, players: [{ member, name }] }) =>
    outcome?.score ? { member, name, score: outcome.score } : []
  ).sort((a, b) => ordinal(game, by, a.score) - ordinal(game, by, b.score));
  return (
    <p class="finishers" {...UNTRANSLATED}>
      <b>{seconds} s</b>
      {finished.slice(0, FINISHERS_SHOWN).map(({ member, name, score }) => (
        <span key={member}>
          <Name>{name}</Name> {measureText(by, score)}
        </span>
      ))}
    </p>
  );
}

function Crews({ round }: { round: LiveRound }): JSX.Element {
  const turn =
    useMemo(() => computed(() => Math.floor(Math.max(round.tick.value, 0) / TURN_TICKS)), []).value;
  const worlds = round.worlds.value;
  const world = worlds[turn % worlds.length];
  const moving = useMoving({ round, world });
  const state = world.play.state as CrewState;
  const outcome = round.outcomeOf(world);
  return (
    <div class={`replayed crewed ${moving.view.game.id} ${moving.view.looks}`}>
      <LiveStage {...{ round, world, moving }} zoomed={false} />
      <Countdown tick={round.tick} from={0} />
      <div class="stack crew-side">
        {round.phase.value === "over" && outcome
          ? (
            <>
              <Line as="h2">{moving.view.headline(state, outcome)}</Line>
              <Saved state={state} />
              <WhoDidWhat
                state={state}
                mates={world.players}
                most={worlds.length > 1 ? 3 : HANDS_SHOWN}
              />
            </>
          )
          : <Stats {...moving} />}
        {worlds.length > 1 && <Teams {...{ round, world }} />}
      </div>
    </div>
  );
}

function Teams({ round, world: shown }: Shown): JSX.Element {
  useBeat(round.tick);
  const shareOf = ({ play }: World) => shareStanding(play.state as CrewState);
  const worlds = round.worlds.value.toSorted((a, b) => shareOf(b) - shareOf(a));
  const rows = worlds.map((world) => ({
    member: world.key,
    name: world.players[0].team ?? "No team",
    rank: 1 + worlds.findIndex((other) => shareOf(other) === shareOf(world)),
    points: shareOf(world),
  }));
  return <Places rows={rows} me={shown.key} figure={({ points }) => `${points}%`} />;
}
