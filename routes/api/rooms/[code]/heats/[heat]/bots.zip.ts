import { chargeAddress } from "../../../../../../server/http/admission.ts";
import type { Handlers } from "../../../../../../server/http/context.ts";
import { only } from "../../../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../../../server/http/rooms.ts";
import { archiveOf, botHeatNumbered } from "../../../../../../server/rooms/hand-ins.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { store, snapshot, code } = await hostVisit(ctx);
    const heat = botHeatNumbered(snapshot.room, ctx.params.heat);
    chargeAddress(ctx, "addressReads", snapshot.seats.length);
    const headers = {
      "content-type": "application/zip",
      "content-disposition": `attachment; filename="room-${code}-heat-${heat.heat}.zip"`,
    };
    return new Response(await archiveOf(store, snapshot, heat), { headers });
  },
});
