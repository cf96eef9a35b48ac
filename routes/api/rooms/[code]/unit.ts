import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { withUnit } from "../../../../server/rooms/class/set-up.ts";
import { asHost, updateRoom } from "../../../../server/rooms/hosting.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/unit", {
  async POST({ store, caller, code, body }) {
    await updateRoom(
      store,
      asHost(caller, code),
      code,
      (room, tx) => withUnit(tx, room, body.language),
    );
  },
});
