import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { likenessOf } from "../../../../server/http/features/likeness.ts";
import { payForClass } from "../../../../server/http/features/rooms.ts";
import { marksFor } from "../../../../server/rooms/class/marks.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/marks", {
  GET({ ctx, store, snapshot }) {
    payForClass(ctx, snapshot);
    return marksFor(store, snapshot, likenessOf);
  },
});
