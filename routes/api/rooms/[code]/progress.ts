import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { payForClass } from "../../../../server/http/features/rooms.ts";
import { classProgress } from "../../../../server/rooms/class/progress.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/progress", {
  GET: ({ ctx, store, snapshot, query }) =>
    classProgress(store, snapshot, query.since, () => payForClass(ctx, snapshot)),
});
