import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { linkDevice, listDevices } from "../../../server/http/features/devices.ts";
import { cardAsked, signIn } from "../../../server/http/features/sign-in.ts";
import { isCardShaped } from "../../../server/players/cards.ts";

export const handler: Handlers = endpoints("/api/me/devices", {
  GET: ({ ctx }) => listDevices(ctx),

  async POST({ ctx, body: { code, merge, own } }) {
    if (isCardShaped(code)) await signIn(ctx, await cardAsked(ctx, code), own);
    else await linkDevice(ctx, code, merge);
    return await listDevices(ctx);
  },
});
