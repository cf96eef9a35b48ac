import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { cardOf } from "../../../../server/http/features/sign-in.ts";
import { csvResponse } from "../../../../server/http/messages/body.ts";
import { membersOf } from "../../../../server/rooms/results/results.ts";
import { csvText } from "../../../../server/rooms/results/spreadsheet.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/cards.csv", {
  GET({ ctx, snapshot, code }) {
    const rows = membersOf(snapshot).filter(({ card }) => card).map((member) => {
      const { name, code, url } = cardOf(ctx, member);
      return [name, member.registerId, code, url];
    });
    return csvResponse(
      `room-${code}-cards.csv`,
      csvText([["Name", "Id", "Code", "Link"], ...rows]),
    );
  },
});
