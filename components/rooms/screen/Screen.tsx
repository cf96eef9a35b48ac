// The projector.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { browser } from "../../../client/browser.ts";
import { Sandbox } from "../../../client/pilot/sandbox.ts";
import { cupOf, nextHeat, type Show, showAt } from "../../../client/rooms/room-show.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import { idOf } from "../../../game/registry.ts";
import { byKind } from "../../../protocol/heat-kinds.ts";
import { heatsAt, POINTS_EXPLAINED, SCREEN_ROWS, timeOf } from "../../../protocol/heats.ts";
import type { SandboxUrls } from "../../../protocol/pilots.ts";
import type {
  BotHeatView,
  HeatEntry,
  HeatView,
  Placed,
  RoomView,
  Tally,
} from "../../../protocol/rooms.ts";
import { VIEWS } from "../../games/all-views.ts";
import { countText, placeText, unitBeside } from "../../ui/format.ts";
import { Line, UNTRANSLATED } from "../../ui/Line.tsx";
import { Qr } from "../../ui/Qr.tsx";
import { botsExplained } from "../bot-words.ts";
import { courseOfHeat } from "../course.ts";
import { wordsOf } from "../heat-words.ts";
import { HeatDates } from "../HeatDates.tsx";
import {
  Address,
  Code,
  Connection,
  Gone,
  HeatClock,
  type Invitation,
  Name,
  type RoomProps,
  useRoom,
} from "../parts.tsx";
import { HeatScore } from "../results/HeatScore.tsx";
import { Places, TeamPlaces } from "../results/Places.tsx";
import { placesIn } from "../results/result-text.ts";
import { CrowdReplay } from "./CrowdReplay.tsx";
import { LiveShow } from "./LiveShow.tsx";
import { Spotlight } from "./Spotlight.tsx";

export interface ScreenProps extends RoomProps {
  invitation: Invitation;
  urls: SandboxUrls;
}

const PODIUM_PLACES = 3;
const NAMES_ON_A_STEP = 3;
const UNDER_PODIUM = 12;
const MOST_ARRIVALS = 60;
const SMALLEST_SCALE = 0.5;
const HOUR_MS = 3_600_000;

export function Screen({ invitation, urls, ...props }: ScreenProps): JSX.Element {
  const watch = useRoom(props, "screen");
  const [room, now] = [watch.room.value, watch.now.value];
  const sandbox = useMemo(() => Sandbox.open(browser, urls), []);
  if (watch.gone.value) return <Gone watch={watch} wasHost={props.room.isHost} />;
  const show = showAt(room, now);
  const { code, spotlight } = room;
  if (spotlight && show.is !== "replay") {
    return (
      <main class="screen" data-room={code} data-show="spotlight">
        <section class="show">
          <Spotlight key={JSON.stringify(spotlight)} {...{ code, spotlight, sandbox }} />
        </section>
      </main>
    );
  }
  const { teams } = (show.is !== "season" && cupOf(room, show.heat)) || room;
  const timed = show.is === "heat"
    ? show.heat
    : heatsAt(room.heats, now, "open")[0] ?? nextHeat(room, now);
  const isLong = timed && timeOf(timed.closesAt) - now > HOUR_MS;
  return (
    <main class="screen" data-room={room.code} data-show={show.is}>
      <section key={`${show.is} ${show.heat?.heat}`} class="show">
        <Main watch={watch} show={show} />
      </section>
      <section class="side">
        {timed && (
          <p class={isLong ? "timing is-long" : "timing"}>
            <Line as="span" class="dim">Heat {timed.heat}</Line>
            <HeatClock watch={watch} heat={timed} />
          </p>
        )}
        {isLong && <HeatDates heat={timed} now={now} />}
        {teams.length > 0 && show.is !== "lobby" && <TeamPlaces teams={teams} />}
        <Connection watch={watch} />
        {invitation.obstacle && (
          <p class="notice pending" data-obstacle={invitation.obstacle}>
            This address does not work on other devices yet. The host’s page says why.
          </p>
        )}
        <Qr code={invitation.qr} label={`QR code of ${invitation.link}`} />
        <p class="address" {...UNTRANSLATED}>
          <Address invitation={invitation} />
        </p>
        <Code code={room.code} />
        <Line class="dim">
          {countText(room.members, "member")}
          {room.locked && ". The door is locked"}
        </Line>
      </section>
    </main>
  );
}

function Main({ watch, show }: { watch: RoomWatch; show: Show }): JSX.Element {
  const room = watch.room.value;
  const cup = cupOf(room, show.heat);
  switch (show.is) {
    case "lobby":
      return <Arrivals room={room} />;
    case "heat":
      return byKind(show.heat, {
        people: (heat) => <HeatTable room={room} heat={heat} />,
        live: (heat) => <LiveShow watch={watch} heat={heat} />,
        bots: (heat) => <HandIns room={room} heat={heat} />,
      });
    case "replay":
      return <CrowdReplay watch={watch} heat={show.heat} startsAt={show.startsAt} />;
    case "standings":
      return (
        <Standings
          title={cup ? `Standings: ${cup.title}` : "Standings"}
          tally={cup ?? room}
          heat={show.heat}
        />
      );
    case "season":
      return <Standings title="Standings for the season" tally={room} />;
    case "bots":
      return (
        <Podium
          title={show.heat.label}
          tally={{ standings: show.heat.entries, teams: [] }}
          heat={show.heat}
        />
      );
    case "podium":
      return (
        <Podium
          title={cup ? `${room.title}: ${cup.title}` : room.title}
          tally={cup ?? room}
        />
      );
  }
}

/** The members who have joined, newest first. The names shrink until all of them fit. */
function Arrivals({ room: { title, standings } }: { room: RoomView }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const names = list.current!;
    for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
      names.style.setProperty("--scale", `${scale}`);
      if (names.scrollHeight <= names.clientHeight) break;
    }
  }, [standings]);
  return (
    <>
      <h1>
        <Name>{title}</Name>
      </h1>
      <ul ref={list} class="arrivals">
        {standings.slice(-MOST_ARRIVALS).reverse().map(({ member, name, team }) => (
          <li key={member}>
            <Name>{name}</Name> {team && <bdi class="team" {...UNTRANSLATED}>{team}</bdi>}
          </li>
        ))}
      </ul>
      <Line class="dim">
        {standings.length > MOST_ARRIVALS && `And ${standings.length - MOST_ARRIVALS} more. `}
        Scan the QR code, or go to the address and type the code.
      </Line>
    </>
  );
}

function HeatTable({ room, heat }: { room: RoomView; heat: HeatView }): JSX.Element {
  const { game, rankings: [main, second] } = courseOfHeat(heat);
  const finished = new Map(heat.entries.map((entry) => [entry.member, entry]));
  const waiting = room.standings.filter(({ member }) => !finished.has(member))
    .map((row) => ({ ...row, team: undefined, points: 0 }));
  const figure = ({ member }: Placed) =>
    finished.has(member) && <HeatScore heat={heat} entry={finished.get(member)!} />;
  return (
    <>
      <h1>{heat.label}</h1>
      <Table rows={[...heat.entries, ...waiting]} figure={figure} />
      <Line class="dim">
        {heat.finishers} of {room.members} have finished. By {main.label.toLowerCase()}
        {unitBeside(main) && ` in ${main.unit}`}, and then {second.label.toLowerCase()}.{" "}
        {heat.finishers === 0 && VIEWS[idOf(game)].aim}
      </Line>
    </>
  );
}

function HandIns({ room, heat }: { room: RoomView; heat: BotHeatView }): JSX.Element {
  const { handedIn, roundsRun, rounds } = heat;
  return (
    <>
      <h1>{heat.label}</h1>
      <div class="hand-ins">
        <Line>
          <b>{handedIn}</b> of {room.members} have handed in a bot
        </Line>
        <progress
          value={roundsRun || handedIn}
          max={roundsRun ? handedIn * rounds : room.members || 1}
          aria-hidden="true"
        />
        <Line class="dim">
          {handedIn ? wordsOf(heat).noPlaces : "Join the room, and press Open the lab."}
        </Line>
      </div>
      <p class="dim">{botsExplained(heat)}</p>
    </>
  );
}

function Standings(
  { title, tally, heat }: { title: string; tally: Tally; heat?: HeatView },
): JSX.Element {
  const figure = ({ member, points }: Placed) => {
    const gained = heat?.entries.find((entry) => entry.member === member)?.points;
    return <>{!!gained && gained < points && <small>+{gained}</small>} {points}</>;
  };
  return (
    <>
      <h1>
        <Line as="span">{title}</Line>
      </h1>
      <Table rows={placesIn(tally)} figure={figure} />
      <p class="dim">
        {POINTS_EXPLAINED} {tally.teams.length > 0 && "A team gets its members’ average."}
      </p>
    </>
  );
}

/** With `heat`, the podium is for that heat alone, and shows scores in place of points. */
function Podium(
  { title, tally, heat }: { title: string; tally: Tally; heat?: HeatView },
): JSX.Element {
  const [standings, { teams }] = [placesIn(tally), tally];
  const scoreOf = (row: Placed) => heat && <HeatScore heat={heat} entry={row as HeatEntry} />;
  const winners = teams.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) =>
    name
  );
  const isOnIt = ({ rank, points }: Placed) => rank <= PODIUM_PLACES && (points > 0 || !!heat);
  const ranks = new Set(standings.filter(isOnIt).map(({ rank }) => rank));
  const steps = Array.from(ranks, (rank) => standings.filter((row) => row.rank === rank));
  return (
    <>
      <h1>
        <Name>{title}</Name>
      </h1>
      {winners.length > 0 && (
        <Line class="winners">
          {winners.length > 1 ? "Best teams" : "Best team"}: <Name>{winners.join(" & ")}</Name>
        </Line>
      )}
      <ol class="podium">
        {steps.map((rows) => (
          <li key={rows[0].rank} data-rank={rows[0].rank}>
            {rows.slice(0, NAMES_ON_A_STEP).map(({ member, name }) => (
              <Name key={member}>{name}</Name>
            ))}
            {rows.length > NAMES_ON_A_STEP && <Line>and {rows.length - NAMES_ON_A_STEP} more</Line>}
            <Line class="step">
              <b>{placeText(rows[0].rank)}</b> {scoreOf(rows[0]) ?? `${rows[0].points} points`}
            </Line>
          </li>
        ))}
      </ol>
      <Places
        rows={standings.filter((row) => !isOnIt(row)).slice(0, UNDER_PODIUM)}
        figure={(row) => scoreOf(row) ?? row.points}
      />
      {heat && <p class="dim">{botsExplained(heat)}</p>}
    </>
  );
}

/** A table of places, in which a row slides to its new place. */
function Table(
  { rows, figure }: { rows: Placed[]; figure(row: Placed): ComponentChildren },
): JSX.Element {
  const table = useRef<HTMLDivElement>(null);
  const places = useRef(new WeakMap<Element, number[]>());
  const shown = rows.slice(0, SCREEN_ROWS);
  useLayoutEffect(() => {
    for (const row of table.current!.querySelectorAll("li")) {
      const [x, y] = [row.offsetLeft, row.offsetTop];
      const [oldX, oldY] = places.current.get(row) ?? [x, y];
      places.current.set(row, [x, y]);
      if ((x === oldX && y === oldY) || matchMedia("(prefers-reduced-motion)").matches) continue;
      const from = { translate: `${oldX - x}px ${oldY - y}px`, offset: 0 };
      row.animate([from], { duration: 600, easing: "ease-in-out" });
    }
  }, [shown.map(({ member }) => member).join()]);
  const fit = shown.length <= 10 ? "few" : shown.length <= 24 ? "some" : "many";
  return (
    <div ref={table} class={`table ${fit}`}>
      <Places rows={shown} figure={figure} />
    </div>
  );
}
