import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { endRivalry } from "../../../../server/rivals/rivals.ts";

export const handler: Handlers = endpoints("/api/me/rivals/{rival}", {
  DELETE: ({ store, caller, params }) => endRivalry(store, caller, params.rival),
});
