// The projector: a show, and beside it the clock and the way in.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { browser } from "../../../client/browser.ts";
import { Sandbox } from "../../../client/pilot/sandbox.ts";
import { cupOf, nextHeat, showAt } from "../../../client/rooms/room-show.ts";
import { heatsAt, timeOf } from "../../../protocol/heats.ts";
import type { SandboxUrls } from "../../../protocol/pilots.ts";
import { countText } from "../../ui/format.ts";
import { Line, UNTRANSLATED } from "../../ui/Line.tsx";
import { Qr } from "../../ui/Qr.tsx";
import { HeatDates } from "../HeatDates.tsx";
import {
  Address,
  Code,
  Connection,
  Gone,
  HeatClock,
  type Invitation,
  type RoomProps,
  useRoom,
} from "../parts.tsx";
import { TeamPlaces } from "../results/Places.tsx";
import { MainShow } from "./MainShow.tsx";
import { Spotlight } from "./Spotlight.tsx";

export interface ScreenProps extends RoomProps {
  invitation: Invitation;
  urls: SandboxUrls;
}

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
        <MainShow watch={watch} show={show} />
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
