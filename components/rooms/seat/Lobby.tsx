// Where a member waits between heats, and chooses among several.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { RequestQueue } from "../../../client/net/requests.ts";
import type { RoomSeat } from "../../../client/rooms/room-seat.ts";
import { cupOf, nextHeat } from "../../../client/rooms/room-show.ts";
import { idOf } from "../../../game/registry.ts";
import { byKind, isBotHeat, isPlayedByHand } from "../../../protocol/heat-kinds.ts";
import {
  areTeamsFixed,
  heatsAt,
  lastClosed,
  POINTS_EXPLAINED,
  stageOf,
  TEAM_POINTS_EXPLAINED,
} from "../../../protocol/heats.ts";
import { pages, roomPages } from "../../../protocol/paths.ts";
import type { HeatView, Placed, RoomView } from "../../../protocol/rooms.ts";
import { VIEWS } from "../../games/all-views.ts";
import { OutboxStatus } from "../../player/OutboxStatus.tsx";
import { BanNotice } from "../../player/PlayerNotices.tsx";
import { Who } from "../../player/Who.tsx";
import { countText, placeText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { botsExplained } from "../bot-words.ts";
import { courseOfHeat } from "../course.ts";
import { wordsOf } from "../heat-words.ts";
import { HeatDates } from "../HeatDates.tsx";
import { Code, Connection, HeatClock, Name, SHARED_NOTICE } from "../parts.tsx";
import { CopyResult } from "../results/CopyResult.tsx";
import { HeatScore } from "../results/HeatScore.tsx";
import { Places, TallyPlaces } from "../results/Places.tsx";
import { cupText } from "../results/result-text.ts";
import { SetTasks } from "./SetTasks.tsx";
import { Ways } from "./Ways.tsx";

export function Lobby({ seat }: { seat: RoomSeat }): JSX.Element {
  const { watch, player } = seat;
  const [room, now] = [watch.room.value, watch.now.value];
  const { code, title, me, members, heats, standings, teams } = room;
  const requests = useMemo(() => new RequestQueue(player.platform), []);
  const own = standings.find(({ member }) => member === me)!;
  const next = nextHeat(room, now);
  const current = [...heatsAt(heats, now, "open", "closing"), ...next ? [next] : []];
  const last = lastClosed(heats, now);
  const later = heatsAt(heats, now, "coming").filter((heat) => heat !== next);
  const cup = cupOf(room, current.find(({ cup }) => cup) ?? last);
  const place = (cup ?? room).standings.find(({ member }) => member === me);
  const isOver = !heatsAt(heats, now, "coming", "open", "closing").some((heat) =>
    !cup || heat.cup === cup.cup
  );
  const isAllOfSeason = cup?.standings[0]?.points === standings[0].points &&
    place?.points === own.points;
  return (
    <main class="lobby" data-room={code}>
      <h1>
        <Name>{title}</Name> <Code code={code} />
      </h1>
      <Line>
        You are in, as{" "}
        <b>
          <Name>{own.name}</Name>
        </b>. {countText(members, "member")} so far.
      </Line>
      {player.account.playerId && (
        <Who
          owner={{ playerId: player.account.playerId, name: own.name }}
          next={roomPages.room(code)}
          isNamed
        />
      )}
      <Connection watch={watch} />
      {room.tasks && <SetTasks code={code} tasks={room.tasks} />}
      {room.teamNames.length > 0 && <OwnTeam {...{ room, own, now, requests }} />}
      {room.resultsUrl && (
        <p class="notice pending" data-shared>
          {SHARED_NOTICE} <a href={room.resultsUrl}>See it</a>
        </p>
      )}
      {player.account.summary.value?.banned && <BanNotice />}
      <OutboxStatus player={player} room={code} tellsOfSaved={false} />
      {current.map((heat) => <HeatCard key={heat.heat} seat={seat} heat={heat} />)}
      {current.length === 0 && !room.tasks && (
        <Line class="notice good">
          {last && place?.points && isOver
            ? `You finished ${placeText(place.rank)}${
              cup ? ` in ${cup.title}` : room.former ? "" : ` of ${members}`
            }. If the host adds a heat, it opens here.`
            : "Keep this page open. The next heat opens here when the host starts it."}
        </Line>
      )}
      {!!cup?.standings[0]?.points && (
        <section class="card">
          <h2>
            <Name>{cup.title}</Name>
          </h2>
          <TallyPlaces tally={cup} me={me} />
          {isOver && (
            <div class="row">
              <CopyResult text={cupText(room, cup)} />
            </div>
          )}
        </section>
      )}
      {standings[0].points > 0 && !isAllOfSeason && (
        <section class="card">
          <h2>Standings for the season</h2>
          <TallyPlaces tally={room} me={me} />
        </section>
      )}
      {last && (
        <section class="card">
          <Line as="h2">Heat {last.heat}, {last.label}</Line>
          <HeatDates heat={last} now={now} />
          {last.finishers === 0 && <Line class="dim">{wordsOf(last).noPlaces}</Line>}
          {isBotHeat(last) && last.finishers > 0 && !last.entries.some(({ member }) =>
            member === me
          ) &&
            (
              <p class="notice pending">
                You have no place. That takes a bot that is handed in and finishes a round.
              </p>
            )}
          {isBotHeat(last) && (
            <a href={roomPages.bots(code, { heat: last.heat })}>Your code and its rounds</a>
          )}
          <Places
            rows={last.entries}
            me={me}
            figure={(entry) => <HeatScore heat={last} entry={entry} />}
          />
        </section>
      )}
      {later.length > 0 && (
        <section class="card">
          <h2>Later</h2>
          {later.map((heat) => (
            <div key={heat.heat}>
              <Line>Heat {heat.heat}, {heat.label}</Line>
              <HeatDates heat={heat} now={now} />
            </div>
          ))}
        </section>
      )}
      {!room.tasks && heats.some(({ practice }) => !practice) && (
        <p class="dim">{POINTS_EXPLAINED}</p>
      )}
      {teams.length > 0 && <p class="dim">{TEAM_POINTS_EXPLAINED}</p>}
      <Ways seat={seat} requests={requests} />
    </main>
  );
}

function HeatCard({ seat, heat }: { seat: RoomSeat; heat: HeatView }): JSX.Element {
  const { watch, wanted } = seat;
  const isTakenDown = watch.levels.value[heat.mode] === null;
  const isOpen = stageOf(heat, watch.now.value) === "open" && !isTakenDown;
  const own = heat.entries.find(({ member }) => member === watch.room.value.me);
  return (
    <section class="card">
      <Line as="h2">Heat {heat.heat}, {heat.label}</Line>
      <p class="dim">
        {byKind(heat, {
          people: () => VIEWS[idOf(courseOfHeat(heat).game)].aim,
          live: () =>
            "Everyone plays one round at the same moment. Keep this page open, and it starts by itself.",
          bots: () => `Write a pilot, and hand it in from the lab. ${botsExplained(heat)}`,
        })}
      </p>
      <HeatDates heat={heat} now={watch.now.value} />
      {isTakenDown && <p class="notice">This level has been taken down, so nobody can play it.</p>}
      {isOpen && isBotHeat(heat) && (
        <a href={roomPages.bots(watch.room.value.code, { heat: heat.heat })}>
          What you have handed in
        </a>
      )}
      <div class="heading">
        <HeatClock watch={watch} heat={heat} />
        {own && <Line as="span">{placeText(own.rank)} of {heat.finishers}</Line>}
        {isOpen && isBotHeat(heat) && (
          <a class="button primary" href={`${pages.lab(heat.game)}#hand-in`}>Open the lab</a>
        )}
        {isOpen && isPlayedByHand(heat) && (
          <button
            type="button"
            class="primary"
            onClick={() => seat.goTo(heat.heat)}
          >
            <Line as="span">{wanted.value === heat.heat ? "Opening…" : "Play"}</Line>
          </button>
        )}
      </div>
    </section>
  );
}

function OwnTeam(
  { room, own, now, requests }: {
    room: RoomView;
    own: Placed;
    now: number;
    requests: RequestQueue;
  },
): JSX.Element {
  const move = (team: string) =>
    requests.send("PATCH /api/rooms/{code}/members/{member}", {
      code: room.code,
      member: own.member,
      body: { team },
    }, `You are in ${team}.`);
  return (
    <div class="row">
      <Line>
        {own.team
          ? (
            <>
              Your team is{" "}
              <b>
                <Name>{own.team}</Name>
              </b>.
            </>
          )
          : "You are in no team."}
      </Line>
      {!areTeamsFixed(room, now) &&
        room.teamNames.filter((team) => team !== own.team).map((team) => (
          <button
            key={team}
            type="button"
            onClick={() => move(team)}
            data-writes
          >
            Move to <Name>{team}</Name>
          </button>
        ))}
    </div>
  );
}
