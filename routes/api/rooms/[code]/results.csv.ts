import { chargeAddress } from "../../../../server/http/admission.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { only } from "../../../../server/http/handlers.ts";
import { hostVisit } from "../../../../server/http/rooms.ts";
import { spreadsheetOf } from "../../../../server/rooms/spreadsheet.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { store, snapshot, code } = await hostVisit(ctx);
    // Its cells are remembered, and about this many take as long to write as a read does.
    const pay = () =>
      chargeAddress(ctx, "addressReads", snapshot.seats.length * snapshot.room.heats.length / 50);
    const { text, isFinal } = await spreadsheetOf(snapshot, store.now(), pay);
    const headers = {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="room-${code}${isFinal ? "" : "-so-far"}.csv"`,
    };
    return new Response(text, { headers });
  },
});
