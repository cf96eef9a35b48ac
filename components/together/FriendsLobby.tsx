// Where friends gather: the link, who has come, and one button.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { RequestQueue } from "../../client/net/requests.ts";
import { copyText } from "../../client/page/clipboard.ts";
import type { RoomSeat } from "../../client/rooms/room-seat.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { pages, roomPages } from "../../protocol/paths.ts";
import { BanNotice } from "../player/PlayerNotices.tsx";
import { Code, Connection, type Invitation, Name } from "../rooms/parts.tsx";
import { Places } from "../rooms/results/Places.tsx";
import { Ways } from "../rooms/seat/Ways.tsx";
import { countText } from "../ui/format.ts";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";
import { Qr } from "../ui/Qr.tsx";
import { NextRound } from "./NextRound.tsx";

export function FriendsLobby(
  { seat, invitation }: { seat: RoomSeat; invitation: Invitation },
): JSX.Element {
  const { watch, player } = seat;
  const { code, title, me, isHost, heats, standings } = watch.room.value;
  const requests = useMemo(() => new RequestQueue(player.platform), []);
  const copied = useSignal("");
  const copy = async () =>
    copied.value = await copyText(invitation.link)
      ? "Copied. Paste it to a friend."
      : "Select the link, and copy it.";
  const rename = () => {
    const name = prompt("Your name, for your friends");
    if (name) {
      requests.send("PATCH /api/rooms/{code}/members/{member}", {
        code,
        member: me!,
        body: { name },
      }, "Your name is changed.");
    }
  };
  return (
    <main class="lobby" data-room={code}>
      <h1>
        <Name>{title}</Name> <Code code={code} />
      </h1>
      <Connection watch={watch} />
      {player.account.summary.value?.banned && <BanNotice />}
      <section class="card invite">
        <Qr code={invitation.qr} label={`QR code of ${invitation.link}`} />
        <div class="stack">
          <p>Friends scan this, or open the link:</p>
          <p class="selectable link" data-invite {...UNTRANSLATED}>{invitation.link}</p>
          <button type="button" onClick={copy}>Copy the link</button>
          <div role="status">{copied.value && <Line class="dim">{copied.value}</Line>}</div>
        </div>
      </section>
      {invitation.obstacle && (
        <p class="notice pending" data-obstacle={invitation.obstacle}>
          This link works only on this computer so far.{" "}
          {isHost && <a href={roomPages.desk(code)}>See why</a>}
        </p>
      )}
      <section class="card">
        <Line as="h2">
          {standings.length > 1 ? `${standings.length} players` : "Nobody else has come yet"}
        </Line>
        <Places
          rows={standings}
          me={me}
          figure={({ points }) => points > 0 && countText(points, "point")}
        />
        {isHost && <button type="button" onClick={rename} data-writes>Change my name</button>}
        {isHost || heats.length > 0
          ? <NextRound seat={seat} label="Start" />
          : (
            <p class="notice good">
              You are in. The countdown begins here when your friend starts it.
            </p>
          )}
      </section>
      <a href={pages.play(firebreak.id, { crew: 2 })}>
        Only one computer? Play Firebreak at one keyboard
      </a>
      <Ways seat={seat} requests={requests} />
    </main>
  );
}
