// The host's page.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { browser } from "../../../client/browser.ts";
import { RequestQueue } from "../../../client/net/requests.ts";
import { Sandbox } from "../../../client/pilot/sandbox.ts";
import { Supplies } from "../../../client/pilot/supplies.ts";
import { TournamentRunner } from "../../../client/rooms/tournament.ts";
import { heatsAt, ROOM_LIMITS } from "../../../protocol/heats.ts";
import { roomPages } from "../../../protocol/paths.ts";
import type { SandboxUrls } from "../../../protocol/pilots.ts";
import type { AddressObstacle, RoomView } from "../../../protocol/rooms.ts";
import { fieldsOf } from "../../ui/Choice.tsx";
import { Qr } from "../../ui/Qr.tsx";
import { StatusLine } from "../../ui/StatusLine.tsx";
import { ClassTabs } from "../class/ClassTabs.tsx";
import {
  Address,
  Code,
  Connection,
  Gone,
  type Invitation,
  Name,
  type RoomProps,
  useRoom,
} from "../parts.tsx";
import { DeskClaims } from "./DeskClaims.tsx";
import { DeskClass } from "./DeskClass.tsx";
import { DeskCups } from "./DeskCups.tsx";
import { DeskHeats } from "./DeskHeats.tsx";
import { DeskMembers } from "./DeskMembers.tsx";
import { DeskOffers } from "./DeskOffers.tsx";
import { DeskResults } from "./DeskResults.tsx";
import { DeskTeams } from "./DeskTeams.tsx";
import type { GameOffer } from "./HeatForm.tsx";

export interface DeskProps extends RoomProps {
  invitation: Invitation;
  hostUrl: string;
  games: GameOffer[];
  urls: SandboxUrls;
}

const CURES: Record<AddressObstacle, JSX.Element> = {
  loopback: (
    <>
      Only this computer can join. To let others in, stop the server and start it again with{" "}
      <code>--lan</code> at the end of its command. Behind a proxy, set <code>PUBLIC_URL</code>{" "}
      instead.
    </>
  ),
  unknown: (
    <>
      Only this computer can use this address. Open this page by the computer’s network address, or
      set <code>PUBLIC_URL</code> to that.
    </>
  ),
  proxy: (
    <>
      The QR code and the links have the wrong address, because the server is behind a proxy.
      Whoever runs it should set <code>PUBLIC_URL</code>{" "}
      to the address in this browser. Until then, others can type the code at that address.
    </>
  ),
};

export function Desk({ invitation, hostUrl, games, urls, ...props }: DeskProps): JSX.Element {
  const watch = useRoom(props, "desk");
  const requests = useMemo(() => new RequestQueue(browser), []);
  const room = watch.room.value;
  const { code, tasks } = room;
  const runner = useMemo(() => {
    const supplies = new Supplies(browser, urls);
    const sandboxes = [new Sandbox(supplies), new Sandbox(supplies)];
    return new TournamentRunner(browser, sandboxes, requests, code);
  }, []);
  useEffect(() => addEventListener("pagehide", () => runner.stop()), []);
  const isLive = heatsAt(room.heats, watch.now.value, "coming", "open", "closing").length > 0;
  if (watch.gone.value || !room.isHost) return <Gone watch={watch} wasHost />;
  return (
    <main class="desk" data-room={code}>
      <h1>
        <Name>{room.title}</Name> <small>You are the host</small>
      </h1>
      <div class="faults">
        <Connection watch={watch} />
      </div>
      <StatusLine {...requests.status.value} />
      {tasks && <ClassTabs code={code} current="room" />}
      {tasks && <DeskClass code={code} tasks={tasks} />}
      <DeskClaims room={room} requests={requests} />
      <DeskOffers room={room} requests={requests} />
      <div class="games">
        <div class="stack">
          <section class="card">
            <h2>{tasks ? "Let them in" : "1. Let them in"}</h2>
            {invitation.obstacle && (
              <p class="notice pending" data-obstacle={invitation.obstacle}>
                {CURES[invitation.obstacle]}
              </p>
            )}
            <div class="door">
              <Qr code={invitation.qr} label={`QR code of ${invitation.link}`} />
              <div class="stack">
                <p>
                  They scan this, or type the code at{" "}
                  <b class="address">
                    <Address invitation={invitation} />
                  </b>
                </p>
                <Code code={code} />
                <a class="button" href={roomPages.screen(code)} target="_blank">
                  Open the projector
                </a>
                <a class="button" href={roomPages.cards(code)}>Class list and cards</a>
              </div>
            </div>
            <p class="dim">
              Or send them <span class="link">{invitation.link}</span>
            </p>
          </section>
          {!tasks && <DeskTeams room={room} requests={requests} />}
          <DeskMembers room={room} requests={requests} />
          {tasks && <DeskTeams room={room} requests={requests} />}
        </div>
        <div class="stack">
          <section class={isLive ? "card is-live" : "card"}>
            <h2>{tasks ? "Tournaments and heats" : "2. Play"}</h2>
            <DeskHeats {...{ watch, requests, runner }} />
            <DeskCups {...{ watch, games, requests }} />
          </section>
          <DeskResults {...{ watch, games, requests }} />
          <Keeping room={room} hostUrl={hostUrl} requests={requests} />
        </div>
      </div>
    </main>
  );
}

function Keeping(
  { room: { code, title }, hostUrl, requests }: {
    room: RoomView;
    hostUrl: string;
    requests: RequestQueue;
  },
): JSX.Element {
  const link = useSignal(hostUrl);
  const retitle = (event: SubmitEvent) => {
    event.preventDefault();
    const { title } = fieldsOf(event.target);
    requests.send("PATCH /api/rooms/{code}", { code, body: { title } }, "The title is changed.");
  };
  const relink = async () => {
    if (!confirm("Make a new host link? Every other device stops being a host.")) return;
    const keys = await requests.send("PATCH /api/rooms/{code}", {
      code,
      body: { newHostLink: true },
    }, "The host link is new, and the old one has stopped working.");
    if (keys) link.value = keys.hostUrl;
  };
  const copy = async () => {
    const typed = prompt(
      "The title of the copy. It gets the tasks, tournaments and saved cups, and no members.",
      `${title}, again`,
    );
    if (typed === null) return;
    const made = await requests.send("POST /api/rooms/{code}/copies", {
      code,
      body: { title: typed },
    }, "The copy is made.");
    if (made) browser.go(roomPages.cards(made.code));
  };
  const erase = async () => {
    const question = "Erase this room, with every name and result in it? " +
      "Only whoever runs the server can bring it back, and only from a backup.";
    if (!confirm(question)) return;
    const answer = await requests.send("DELETE /api/rooms/{code}", { code }, "The room is erased.");
    if (answer) browser.go(roomPages.all);
  };
  return (
    <details class="card">
      <summary>Host link, title, copying and erasing</summary>
      <div class="stack">
        <p>
          This link makes any device the host. Keep it, and keep it off the projector:{" "}
          <span class="link">{link.value}</span>
        </p>
        <form class="row fields" onSubmit={retitle} data-writes>
          <label>
            Title <input name="title" type="text" dir="auto" required defaultValue={title} />
          </label>
          <button type="submit">Save</button>
        </form>
        <p class="row">
          <button type="button" onClick={relink} data-writes>New host link</button>
          <button type="button" onClick={copy} data-writes>Copy the room</button>
          <button type="button" onClick={erase}>Erase the room</button>
        </p>
        <p class="dim">
          A room takes {ROOM_LIMITS.members} members and {ROOM_LIMITS.heats}{" "}
          heats, and stays until it is erased.
        </p>
      </div>
    </details>
  );
}
