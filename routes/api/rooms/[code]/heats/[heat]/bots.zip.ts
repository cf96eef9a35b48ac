import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { downloadPilots } from "../../../../../../server/pages/bots.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/heats/{heat}/bots.zip", {
  GET: (asked) => downloadPilots(asked, "zip"),
});
