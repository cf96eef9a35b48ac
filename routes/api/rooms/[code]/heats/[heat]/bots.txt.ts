import type { Handlers } from "../../../../../../server/http/context.ts";
import { only } from "../../../../../../server/http/handlers.ts";
import { downloadPilots } from "../../../../../../server/pages/bots.ts";

export const handler: Handlers = only({ GET: (ctx) => downloadPilots(ctx, "txt") });
