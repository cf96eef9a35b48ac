import { XLSX } from "../../../../protocol/endpoints/teaching.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { likenessOf } from "../../../../server/http/features/likeness.ts";
import { payForClass } from "../../../../server/http/features/rooms.ts";
import { marksFor } from "../../../../server/rooms/class/marks.ts";
import { workbookOf } from "../../../../server/rooms/class/workbook.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/marks.xlsx", {
  async GET({ ctx, store, snapshot, code }) {
    payForClass(ctx, snapshot);
    const headers = {
      "content-type": XLSX,
      "content-disposition": `attachment; filename="room-${code}-marks.xlsx"`,
    };
    return new Response(await workbookOf(await marksFor(store, snapshot, likenessOf)), { headers });
  },
});
