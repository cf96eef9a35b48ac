import { ReportRequest } from "../../protocol/requests.ts";
import { noContent, readJson } from "../../server/http/body.ts";
import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { sendReport } from "../../server/http/runs.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    await sendReport(ctx, await readJson(ctx.req, ReportRequest));
    return noContent();
  },
});
