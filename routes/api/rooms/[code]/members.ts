import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { joinRoom } from "../../../../server/rooms/members/members.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/members", {
  async POST({ rooms, caller, snapshot, body }) {
    const { membership, created } = await joinRoom(rooms, caller, snapshot.room, body);
    return { answer: membership, created };
  },
});
