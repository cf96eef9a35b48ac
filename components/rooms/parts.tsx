// What a member's page, the host's and the projector have in common.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { browser, heartbeat, isOldCopy, keepAwake, onReturn } from "../../client/browser.ts";
import { RoomWatch } from "../../client/rooms/room-watch.ts";
import { ServerClock } from "../../client/server-clock.ts";
import { isLiveHeat } from "../../protocol/heat-kinds.ts";
import { stageOf, timeOf } from "../../protocol/heats.ts";
import { roomPages } from "../../protocol/paths.ts";
import type { AddressObstacle, Audience, HeatPlan, RoomView } from "../../protocol/rooms.ts";
import { spanText } from "../ui/format.ts";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";
import type { QrCode } from "../ui/Qr.tsx";

export interface RoomProps {
  room: RoomView;
  /** The server's time when it sent the page. */
  now: number;
}

/** What people need in order to join a room. */
export interface Invitation {
  /** Where to type the code. */
  address: string;
  link: string;
  qr: QrCode;
  obstacle?: AddressObstacle;
}

export const SHARED_NOTICE =
  "The host has made a link by which anyone can read the names, teams and points of this room.";

export function useRoom(
  { room, now }: RoomProps,
  audience: Audience,
  clock?: ServerClock,
): RoomWatch {
  const watch = useMemo(() => {
    const time = clock ?? new ServerClock(browser, isOldCopy() ? undefined : now);
    return new RoomWatch(browser, time, room, audience);
  }, []);
  useLayoutEffect(() => {
    const stop = new AbortController();
    heartbeat(() => watch.tend(!document.hidden), stop.signal);
    onReturn(() => watch.cutOff.value && watch.renew(), stop.signal);
    addEventListener("online", () => watch.renew(), { signal: stop.signal });
    if (audience === "screen") keepAwake(stop.signal);
    addEventListener("pagehide", () => watch.hangUp(), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return watch;
}

export function Name({ children }: { children: string }): JSX.Element {
  return <bdi {...UNTRANSLATED}>{children}</bdi>;
}

export function Code({ code }: { code: string }): JSX.Element {
  return (
    <b class="code" {...UNTRANSLATED}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </b>
  );
}

function TimeUntil({ watch, time }: { watch: RoomWatch; time: string | null }): JSX.Element {
  const left = spanText(timeOf(time) - watch.now.value);
  return <b class="number" role="timer" {...UNTRANSLATED}>{left}</b>;
}

/** Shows "3:12 left", "Opens in 0:40" or "Closed". */
export function HeatClock({ watch, heat }: { watch: RoomWatch; heat: HeatPlan }): JSX.Element {
  const stage = stageOf(heat, watch.now.value);
  const words = {
    coming: heat.opensAt
      ? (
        <>
          Opens in <TimeUntil watch={watch} time={heat.opensAt} />
        </>
      )
      : "Not started",
    open: isLiveHeat(heat) ? "Live now" : (
      <>
        <TimeUntil watch={watch} time={heat.closesAt} /> left
      </>
    ),
    closing: "Closing",
    closed: "Closed",
  };
  return <span key={stage} class={`clock ${stage}`}>{words[stage]}</span>;
}

export function Connection({ watch }: { watch: RoomWatch }): JSX.Element {
  return (
    <div role="status">
      {watch.cutOff.value && (
        <Line class="notice pending">No connection, so this may be out of date. Trying again…</Line>
      )}
    </div>
  );
}

export function Gone({ watch, wasHost }: { watch: RoomWatch; wasHost?: boolean }): JSX.Element {
  const isErased = watch.gone.value === "not-found";
  const { code } = watch.room.value;
  const [heading, cause, way] = wasHost
    ? [
      "This device is no longer a host",
      "Someone has made a new host link, or this device was signed out or cut off. " +
      "The newest host link makes it a host again.",
      "Open the room",
    ]
    : [
      "You are no longer in this room",
      "The host has removed you, your seat is on another device now, or this one was signed out.",
      "Join again",
    ];
  return (
    <main class="lobby">
      <h1>{isErased ? "This room has been erased" : heading}</h1>
      {!isErased && <p>{cause}</p>}
      <a class="button" href={isErased ? roomPages.all : roomPages.room(code)}>
        {isErased ? "Other rooms" : way}
      </a>
    </main>
  );
}

/** The address to join at. A long one breaks before its path, and not within a word. */
export function Address({ invitation: { address } }: { invitation: Invitation }): JSX.Element {
  const [host, path] = address.split("/");
  return (
    <>
      {host}
      <wbr />/{path}
    </>
  );
}
