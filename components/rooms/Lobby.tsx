// Where a member waits between heats, and chooses among several.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Orders } from "../../client/page/orders.ts";
import type { RoomSeat } from "../../client/rooms/room-seat.ts";
import { nextHeat } from "../../client/rooms/room-show.ts";
import { idOf } from "../../game/registry.ts";
import { heatsAt, lastClosed, POINTS_EXPLAINED, stageOf } from "../../protocol/heats.ts";
import { pages, roomApi, roomPages } from "../../protocol/paths.ts";
import type { HeatView } from "../../protocol/rooms.ts";
import { Line } from "../Line.tsx";
import { OutboxStatus } from "../OutboxStatus.tsx";
import { BanNotice } from "../PlayerNotices.tsx";
import { Said } from "../Said.tsx";
import { countText, placeText } from "../format.ts";
import { VIEWS } from "../views.ts";
import { HeatScore } from "./HeatScore.tsx";
import { Places } from "./Places.tsx";
import { courseOfHeat } from "./course.ts";
import { Code, Connection, HeatClock, Name } from "./parts.tsx";

export function Lobby({ seat }: { seat: RoomSeat }): JSX.Element {
  const { watch, player } = seat;
  const [room, now] = [watch.room.value, watch.now.value];
  const { code, title, me, members, heats, standings } = room;
  const own = standings.find(({ member }) => member === me)!;
  const next = nextHeat(room, now);
  const current = [...heatsAt(heats, now, "open", "closing"), ...next ? [next] : []];
  const last = lastClosed(heats, now);
  const hasPoints = standings[0].points > 0;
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
      <Connection watch={watch} />
      {player.account.summary.value?.banned && <BanNotice />}
      <OutboxStatus player={player} tellsOfSaved={false} />
      {current.map((heat) => <HeatCard key={heat.heat} seat={seat} heat={heat} />)}
      {current.length === 0 && (
        <Line class="notice good">
          {last && own.points > 0 && heatsAt(heats, now, "coming").length === 0
            ? `You finished ${
              placeText(own.rank)
            } of ${members}. If the host adds a heat, it opens here.`
            : "Keep this page open. The next heat opens here when the host starts it."}
        </Line>
      )}
      {hasPoints && (
        <section class="card">
          <h2>Standings</h2>
          <Places rows={standings} me={me} figure={({ points }) => `${points} points`} />
        </section>
      )}
      {last && (
        <section class="card">
          <Line as="h2">Heat {last.heat}, {last.label}</Line>
          {last.finishers === 0 && <p class="dim">Nobody finished.</p>}
          <Places
            rows={last.entries}
            me={me}
            figure={(entry) => <HeatScore heat={last} entry={entry} />}
          />
        </section>
      )}
      <p class="dim">{POINTS_EXPLAINED}</p>
      <Ways seat={seat} />
    </main>
  );
}

function HeatCard({ seat, heat }: { seat: RoomSeat; heat: HeatView }): JSX.Element {
  const { watch, wanted } = seat;
  const own = heat.entries.find(({ member }) => member === watch.room.value.me);
  const enter = () => {
    seat.choose(heat.heat);
    seat.tend();
  };
  return (
    <section class="card">
      <Line as="h2">Heat {heat.heat}, {heat.label}</Line>
      <p class="dim">{VIEWS[idOf(courseOfHeat(heat).game)].aim}</p>
      <div class="heading">
        <HeatClock watch={watch} heat={heat} />
        {own && <Line as="span">{placeText(own.rank)} of {heat.finishers}</Line>}
        {stageOf(heat, watch.now.value) === "open" && (
          <button type="button" class="primary" onClick={enter}>
            <Line as="span">{wanted.value === heat.heat ? "Opening…" : "Play"}</Line>
          </button>
        )}
      </div>
    </section>
  );
}

function Ways({ seat: { watch, player } }: { seat: RoomSeat }): JSX.Element {
  const { code, me, isHost } = watch.room.value;
  const orders = useMemo(() => new Orders(player.device), []);
  const leave = async () => {
    if (!confirm("Leave this room? Your name and your results in it are erased.")) return;
    const path = roomApi.member(code, me!);
    if (await orders.send({ method: "DELETE", path, done: "You have left." })) {
      player.device.go(roomPages.all);
    }
  };
  return (
    <>
      <Said {...orders.report.value} />
      <nav class="links" aria-label="Room">
        <a href={roomPages.results(code)}>All results</a>
        {isHost && <a href={roomPages.room(code)}>Run the room</a>}
        <a href={pages.home}>Arcade</a>
        <button type="button" onClick={leave}>Leave the room</button>
      </nav>
    </>
  );
}
