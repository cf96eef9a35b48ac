import type { Handlers } from "../../../../../server/http/context.ts";
import { endpoints } from "../../../../../server/http/endpoints.ts";
import { changeTask, deleteTask, viewOfTask } from "../../../../../server/rooms/class/tasks.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/tasks/{task}", {
  PATCH: async ({ store, caller, code, params, body }) =>
    viewOfTask(store, await changeTask(store, caller, code, params.task, body)),

  DELETE: ({ store, caller, code, params }) => deleteTask(store, caller, code, params.task),
});
