import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { deviceCallerOf } from "../../../../../../server/http/features/devices.ts";
import { cardOf } from "../../../../../../server/http/features/sign-in.ts";
import { issueCard } from "../../../../../../server/players/cards.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members/{member}/card", {
  async POST({ ctx, rooms, code, params }) {
    return cardOf(ctx, await issueCard(rooms, await deviceCallerOf(ctx), code, params.member));
  },
});
