// What the page of a bot heat's pilots shows, and its downloads.

import type { BotsProps } from "../../components/rooms/results/Bots.tsx";
import { apiPath } from "../../protocol/paths.ts";
import type { Context, PageData } from "../http/context.ts";
import type { Asked } from "../http/endpoints.ts";
import { insiderVisit } from "../http/features/rooms.ts";
import { ownerOf } from "../http/features/sign-in.ts";
import { chargeAddress } from "../http/guards/admission.ts";
import { PRIVATE } from "../http/messages/forms.ts";
import { savesOnlyText } from "../http/messages/network.ts";
import { ARCHIVES } from "../rooms/bots/archive.ts";
import { botHeatNumbered, findHandIn } from "../rooms/bots/hand-ins.ts";
import { handInsOf } from "../rooms/bots/tournament.ts";
import { isHost } from "../rooms/rooms.ts";
import { heatViewOf } from "../rooms/views/view.ts";

export async function showBots(ctx: Context): Promise<PageData<BotsProps>> {
  const { rooms } = ctx.state.site;
  const { snapshot, code, playerId } = await insiderVisit(ctx);
  const { searchParams } = ctx.url;
  const heat = botHeatNumbered(snapshot.room, searchParams.get("heat") ?? "");
  const handIns = isHost(snapshot, playerId) ? handInsOf(snapshot, heat) : undefined;
  const member = searchParams.get("member") ?? handIns?.[0]?.member;
  const shown = handIns?.length === 0
    ? undefined
    : await findHandIn(rooms, snapshot, heat, playerId, member);
  ctx.state.head = { title: `Bots of ${snapshot.room.title}`, owner: await ownerOf(ctx) };
  const archive = apiPath(
    `GET /api/rooms/{code}/heats/{heat}/bots.${savesOnlyText(ctx) ? "txt" : "zip"}`,
    { code, heat: heat.heat },
  );
  const data = { code, heat: heatViewOf(snapshot, heat), handIns, shown, archive };
  return { data, headers: PRIVATE };
}

export async function downloadPilots(
  { ctx, store, snapshot, code }: Asked<"GET /api/rooms/{code}/heats/{heat}/bots.zip">,
  kind: keyof typeof ARCHIVES,
): Promise<Response> {
  const heat = botHeatNumbered(snapshot.room, ctx.params.heat);
  chargeAddress(ctx, "addressReads", snapshot.seats.length);
  const { type, write } = ARCHIVES[kind];
  const headers = {
    "content-type": type,
    "content-disposition": `attachment; filename="room-${code}-heat-${heat.heat}.${kind}"`,
  };
  return new Response(await write(store, snapshot, heat), { headers });
}
