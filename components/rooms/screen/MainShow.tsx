// The large part of the projector: what it shows at each stage of a room.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cupOf, type Show } from "../../../client/rooms/room-show.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import { idOf } from "../../../game/registry.ts";
import { byKind } from "../../../protocol/heat-kinds.ts";
import { POINTS_EXPLAINED, SCREEN_ROWS } from "../../../protocol/heats.ts";
import type { BotHeatView, HeatView, Placed, RoomView, Tally } from "../../../protocol/rooms.ts";
import { VIEWS } from "../../games/all-views.ts";
import { unitBeside } from "../../ui/format.ts";
import { Line, UNTRANSLATED } from "../../ui/Line.tsx";
import { botsExplained } from "../bot-words.ts";
import { courseOfHeat } from "../course.ts";
import { wordsOf } from "../heat-words.ts";
import { Name } from "../parts.tsx";
import { HeatScore } from "../results/HeatScore.tsx";
import { Places } from "../results/Places.tsx";
import { placesIn } from "../results/result-text.ts";
import { CrowdReplay } from "./CrowdReplay.tsx";
import { LiveShow } from "./LiveShow.tsx";
import { Podium } from "./Podium.tsx";

const MOST_ARRIVALS = 60;
const SMALLEST_SCALE = 0.5;

export function MainShow({ watch, show }: { watch: RoomWatch; show: Show }): JSX.Element {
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
