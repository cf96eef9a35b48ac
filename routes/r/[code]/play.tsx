import type { JSX } from "preact";
import { Join } from "../../../components/rooms/seat/Join.tsx";
import ComeIn from "../../../islands/ComeIn.tsx";
import RoomSeat from "../../../islands/RoomSeat.tsx";
import SeatWait from "../../../islands/SeatWait.tsx";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { roomAsked } from "../../../server/http/features/rooms.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { joinFromPage, type PlayPage, showSeat } from "../../../server/pages/room.ts";

export const handler: Handlers<PlayPage> = pageHandlers({
  GET: async (ctx) => showSeat(ctx, await roomAsked(ctx)),
  POST: joinFromPage,
});

export default function RoomPlay({ data }: PageProps<PlayPage>): JSX.Element {
  if ("seat" in data) return <RoomSeat {...data.seat} />;
  const { code, claim, knownAs } = data.join;
  return (
    <Join {...data.join}>
      {claim && <SeatWait code={code} {...claim} />}
      {knownAs && <ComeIn />}
    </Join>
  );
}
