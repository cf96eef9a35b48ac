import { Problem } from "../../protocol/problem.ts";
import { RenameRequest } from "../../protocol/requests.ts";
import type { NameResponse } from "../../protocol/responses.ts";
import { callerOf, chargeAddress } from "../../server/http/admission.ts";
import { noContent, readJson, streamJson } from "../../server/http/body.ts";
import type { Handlers } from "../../server/http/context.ts";
import { playerOf, tokenOf } from "../../server/http/cookie.ts";
import { forget, listDevices } from "../../server/http/devices.ts";
import { only } from "../../server/http/handlers.ts";
import { downloadPlayer } from "../../server/players/download.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { renamePlayer } from "../../server/players/renaming.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const pay = (runs: number) => chargeAddress(ctx, "addressRuns", runs);
    const playerId = await playerOf(ctx);
    const { devices } = await listDevices(ctx);
    const linked = devices.at(0)?.since ? devices : undefined;
    return streamJson(await downloadPlayer(ctx.state.site.rooms, playerId, linked, pay));
  },

  async PATCH(ctx) {
    const { name, firstFor } = await readJson(ctx.req, RenameRequest);
    const playerId = await playerOf(ctx);
    if (!playerId) throw new Problem("no-cookie", "Send the cookie that came with a ticket.");
    const onlyFirst = firstFor !== undefined;
    if (onlyFirst && firstFor !== playerId) {
      throw new Problem("other-player", "That name is meant for another player than this one.");
    }
    const { store } = ctx.state.site.arcade;
    const stored = await renamePlayer(store, await callerOf(ctx), name, { onlyFirst });
    return Response.json({ name: stored } satisfies NameResponse);
  },

  async DELETE(ctx) {
    if (tokenOf(ctx)) await erasePlayer(ctx.state.site.arcade.store, await callerOf(ctx));
    await forget(ctx);
    return noContent();
  },
});
