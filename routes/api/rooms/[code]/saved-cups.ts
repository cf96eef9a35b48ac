import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { saveCup } from "../../../../server/rooms/heats/cups.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/saved-cups", {
  POST: ({ store, caller, code, body }) => saveCup(store, caller, code, body),
});
