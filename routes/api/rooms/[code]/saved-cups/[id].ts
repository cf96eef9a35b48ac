import type { Handlers } from "../../../../../server/http/context.ts";
import { endpoints } from "../../../../../server/http/endpoints.ts";
import { forgetCup } from "../../../../../server/rooms/heats/cups.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/saved-cups/{id}", {
  DELETE: ({ store, caller, code, params }) => forgetCup(store, caller, code, params.id),
});
