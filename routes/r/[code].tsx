import type { JSX } from "preact";
import { Join } from "../../components/rooms/seat/Join.tsx";
import ComeIn from "../../islands/ComeIn.tsx";
import RoomDesk from "../../islands/RoomDesk.tsx";
import RoomSeat from "../../islands/RoomSeat.tsx";
import SeatWait from "../../islands/SeatWait.tsx";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { joinFromPage, type RoomPage, showRoom } from "../../server/pages/room.ts";

export const handler: Handlers<RoomPage> = pageHandlers<RoomPage>({
  GET: showRoom,
  POST: joinFromPage,
});

export default function Room({ data }: PageProps<RoomPage>): JSX.Element {
  if ("desk" in data) return <RoomDesk {...data.desk} />;
  if ("seat" in data) return <RoomSeat {...data.seat} />;
  const { code, claim, knownAs } = data.join;
  return (
    <Join {...data.join}>
      {claim && <SeatWait code={code} {...claim} />}
      {knownAs && <ComeIn />}
    </Join>
  );
}
