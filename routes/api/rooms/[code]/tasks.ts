import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { setTask, viewOfTask } from "../../../../server/rooms/class/tasks.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/tasks", {
  POST: async ({ store, caller, code, body }) =>
    viewOfTask(store, await setTask(store, caller, code, body)),
});
