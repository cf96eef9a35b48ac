import { Problem } from "../../protocol/problem.ts";
import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { forget, listDevices } from "../../server/http/features/devices.ts";
import { callerOf, chargeAddress } from "../../server/http/guards/admission.ts";
import { playerOf, tokenOf } from "../../server/http/guards/cookie.ts";
import { streamJson } from "../../server/http/messages/body.ts";
import { downloadPlayer } from "../../server/players/download.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { renamePlayer } from "../../server/players/renaming.ts";

export const handler: Handlers = endpoints("/api/me", {
  async GET({ ctx, rooms }) {
    const pay = (runs: number) => chargeAddress(ctx, "addressRuns", runs);
    const playerId = await playerOf(ctx);
    const { devices } = await listDevices(ctx);
    const linked = devices.at(0)?.since ? devices : undefined;
    return streamJson(await downloadPlayer(rooms, playerId, linked, pay));
  },

  async PATCH({ store, caller, body: { name, firstFor } }) {
    const onlyFirst = firstFor !== undefined;
    if (onlyFirst && firstFor !== caller.playerId) {
      throw new Problem("other-player", "That name is meant for another player than this one.");
    }
    return { name: await renamePlayer(store, caller, name, { onlyFirst }) };
  },

  async DELETE({ ctx, store }) {
    if (tokenOf(ctx)) await erasePlayer(store, await callerOf(ctx));
    await forget(ctx);
  },
});
