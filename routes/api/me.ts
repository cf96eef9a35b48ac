import { downloadPlayer } from "../../leaderboard/download.ts";
import { renamePlayer } from "../../leaderboard/players.ts";
import { Problem } from "../../protocol/problem.ts";
import { RenameRequest } from "../../protocol/requests.ts";
import type { NameResponse } from "../../protocol/responses.ts";
import { eraseEverywhere, roomDataOf } from "../../rooms/of-player.ts";
import { chargeAddress, storagePayer } from "../../server/admission.ts";
import { noContent, readJson, streamJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { forget, playerOf, welcome } from "../../server/cookie.ts";
import { listDevices } from "../../server/devices.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const pay = (runs: number) => chargeAddress(ctx, "addressRuns", runs);
    const { arcade, rooms } = ctx.state.site;
    const playerId = await playerOf(ctx);
    const inRooms = await roomDataOf(rooms, playerId, pay);
    const { devices } = await listDevices(ctx);
    const elsewhere = { ...inRooms, devices: devices.at(0)?.since ? devices : undefined };
    return streamJson(await downloadPlayer(arcade.store, playerId, elsewhere, pay));
  },

  async PATCH(ctx) {
    const { name, firstFor } = await readJson(ctx.req, RenameRequest);
    const playerId = await playerOf(ctx);
    if (!playerId) throw new Problem("no-cookie", "Send the cookie that came with a ticket.");
    const onlyFirst = firstFor !== undefined;
    if (onlyFirst && firstFor !== playerId) {
      throw new Problem("other-player", "That name is meant for another player than this one.");
    }
    const options = { onlyFirst, pay: storagePayer(ctx), at: ctx.state.site.arcade.now() };
    const stored = await renamePlayer(
      ctx.state.site.arcade.store,
      await welcome(ctx),
      name,
      options,
    );
    return Response.json({ name: stored } satisfies NameResponse);
  },

  async DELETE(ctx) {
    const playerId = await playerOf(ctx);
    if (playerId) await eraseEverywhere(ctx.state.site.rooms, playerId);
    forget(ctx);
    return noContent();
  },
});
