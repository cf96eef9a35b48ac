import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { sendReport } from "../../server/http/features/runs.ts";

export const handler: Handlers = endpoints("/api/reports", {
  POST: ({ ctx, body }) => sendReport(ctx, body),
});
