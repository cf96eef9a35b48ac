// What the page of a bot heat's pilots shows.

import type { BotsProps } from "../../components/rooms/Bots.tsx";
import type { Context, PageData } from "../http/context.ts";
import { PRIVATE } from "../http/forms.ts";
import { insiderVisit } from "../http/rooms.ts";
import { botHeatNumbered, findHandIn } from "../rooms/hand-ins.ts";
import { isHost } from "../rooms/rooms.ts";
import { tournamentOf } from "../rooms/tournament.ts";
import { heatViewOf } from "../rooms/view.ts";

export async function showBots(ctx: Context): Promise<PageData<BotsProps>> {
  const { rooms } = ctx.state.site;
  const { snapshot, code, playerId } = await insiderVisit(ctx);
  const { searchParams } = ctx.url;
  const heat = botHeatNumbered(snapshot.room, searchParams.get("heat") ?? "");
  const handIns = isHost(snapshot, playerId)
    ? (await tournamentOf(rooms.store, snapshot, heat)).handIns
    : undefined;
  const member = searchParams.get("member") ?? handIns?.[0]?.member;
  const shown = handIns?.length === 0
    ? undefined
    : await findHandIn(rooms, snapshot, heat, playerId, member);
  ctx.state.head = { title: `Bots of ${snapshot.room.title}` };
  return { data: { code, heat: heatViewOf(snapshot, heat), handIns, shown }, headers: PRIVATE };
}
