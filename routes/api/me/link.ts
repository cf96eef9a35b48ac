import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { makeLinkCode } from "../../../server/http/features/devices.ts";

export const handler: Handlers = endpoints("/api/me/link", {
  POST: ({ ctx }) => makeLinkCode(ctx),
});
