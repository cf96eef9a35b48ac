import { spreadsheetOf } from "../../../../rooms/spreadsheet.ts";
import { chargeAddress } from "../../../../server/admission.ts";
import { type Handlers, only } from "../../../../server/context.ts";
import { asHost } from "../../../../server/rooms.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, code } = await asHost(ctx);
    chargeAddress(ctx, "addressRows", snapshot.seats.length * snapshot.room.heats.length);
    const headers = {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="room-${code}.csv"`,
    };
    return new Response(spreadsheetOf(snapshot), { headers });
  },
});
