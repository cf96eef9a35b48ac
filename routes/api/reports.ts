import { ReportRequest } from "../../protocol/requests.ts";
import { noContent, readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { sendReport } from "../../server/runs.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    await sendReport(ctx, await readJson(ctx.req, ReportRequest));
    return noContent();
  },
});
