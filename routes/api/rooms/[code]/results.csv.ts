import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { chargeAddress } from "../../../../server/http/guards/admission.ts";
import { csvResponse } from "../../../../server/http/messages/body.ts";
import { spreadsheetOf } from "../../../../server/rooms/results/spreadsheet.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/results.csv", {
  async GET({ ctx, store, snapshot, code }) {
    // The results are cached, and about 50 take as long to write as one read does.
    const pay = () =>
      chargeAddress(ctx, "addressReads", snapshot.seats.length * snapshot.room.heats.length / 50);
    const { text, isFinal } = await spreadsheetOf(snapshot, store.now(), pay);
    return csvResponse(`room-${code}${isFinal ? "" : "-so-far"}.csv`, text);
  },
});
