import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { cardsOf } from "../../../../server/http/features/sign-in.ts";
import { chargeAddress } from "../../../../server/http/guards/admission.ts";
import { registerClass } from "../../../../server/rooms/members/register.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/register", {
  async POST({ ctx, rooms, caller, code, body }) {
    chargeAddress(ctx, "addressWrites", body.members.length);
    return { cards: cardsOf(ctx, await registerClass(rooms, caller, code, body)) };
  },
});
