import type { Handlers } from "../../../server/http/context.ts";
import { makeLinkCode } from "../../../server/http/devices.ts";
import { endpoints } from "../../../server/http/endpoints.ts";

export const handler: Handlers = endpoints("/api/me/link", {
  POST: ({ ctx }) => makeLinkCode(ctx),
});
