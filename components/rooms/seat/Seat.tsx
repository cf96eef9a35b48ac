// A member's page: the lobby, or the heat that they are in.

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  browser,
  heartbeat,
  keepAwake,
  keepOfflineCopy,
  onReturn,
} from "../../../client/browser.ts";
import { connectControls } from "../../../client/play/connect.ts";
import { arrivalOf, followPlayer } from "../../../client/player/follow.ts";
import { PlayerSync } from "../../../client/player/player-sync.ts";
import { type EnteredHeat, RoomSeat } from "../../../client/rooms/room-seat.ts";
import { idOf } from "../../../game/registry.ts";
import { isPlayedByHand } from "../../../protocol/heat-kinds.ts";
import type { Summary } from "../../../protocol/responses.ts";
import { VIEWS } from "../../games/all-views.ts";
import { PlayScreen } from "../../play/PlayScreen.tsx";
import { FriendsLobby } from "../../together/FriendsLobby.tsx";
import { LivePage } from "../../together/LivePage.tsx";
import { LiveResult } from "../../together/LiveResult.tsx";
import { Gone, type Invitation, type RoomProps, useRoom } from "../parts.tsx";
import { HeatReady, HeatResult, HeatStrip, SeatContext } from "./HeatPanels.tsx";
import { Lobby } from "./Lobby.tsx";

export interface SeatProps extends RoomProps {
  summary: Summary;
  /** Present in a room for friends. */
  invitation?: Invitation;
}

export function Seat({ summary, invitation, ...props }: SeatProps): JSX.Element {
  const player = useMemo(
    () => new PlayerSync(browser, arrivalOf({ now: props.now, summary })),
    [],
  );
  const watch = useRoom(props, "member", player.clock);
  const seat = useMemo(() => new RoomSeat(watch, player, VIEWS), []);
  useLayoutEffect(() => connectSeat(seat), []);

  const entered = seat.entered.value;
  if (watch.gone.value || !watch.room.value.me) return <Gone watch={watch} />;
  const round = seat.live.value;
  if (round) {
    return (
      <LivePage key={round} round={round} speaker={seat.speaker}>
        <LiveResult {...{ seat, round }} />
      </LivePage>
    );
  }
  if (!entered || !seat.heat(entered.heat)) {
    return invitation && !watch.room.value.heats.some(isPlayedByHand)
      ? <FriendsLobby {...{ seat, invitation }} />
      : <Lobby seat={seat} />;
  }
  return (
    <SeatContext.Provider value={seat}>
      <HeatStrip seat={seat} entered={entered} />
      <Heat key={entered.heat} seat={seat} entered={entered} />
    </SeatContext.Provider>
  );
}

function connectSeat(seat: RoomSeat): () => void {
  const stop = new AbortController();
  followPlayer(seat.player, stop.signal, { playsOn: true });
  // The URL holds the heat, so that a reload comes back to the same one of several.
  seat.choose(Number(location.hash.slice("#heat-".length)));
  const stopWatching = effect(() => {
    const heat = seat.entered.value?.heat;
    const hash = heat ? `#heat-${heat}` : "";
    if (hash !== location.hash) history.replaceState(null, "", location.pathname + hash);
  });
  heartbeat(() => seat.tend(), stop.signal);
  // A live round's countdown is short, so the page does not wait for the next beat to join it.
  stop.signal.addEventListener("abort", seat.watch.room.subscribe(() => void seat.tend()));
  keepAwake(stop.signal);
  keepOfflineCopy();
  onReturn(() => seat.entered.value?.session.ranked?.tickets.retryNow(), stop.signal);
  return () => {
    stop.abort();
    stopWatching();
  };
}

function Heat(
  { seat, entered: { heat, session } }: { seat: RoomSeat; entered: EnteredHeat },
): JSX.Element {
  const view = VIEWS[idOf(session.course.game)];
  useLayoutEffect(() => {
    const stop = new AbortController();
    connectControls(session, view.gamepadAction, stop.signal);
    return () => stop.abort();
  }, [session]);
  const { me } = seat.watch.room.value;
  const isLearning = !seat.heat(heat)!.entries.some(({ member }) => member === me);
  return <PlayScreen {...{ view, session, isLearning }} Ready={HeatReady} Result={HeatResult} />;
}
