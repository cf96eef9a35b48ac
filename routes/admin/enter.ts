import { adminPages } from "../../protocol/paths.ts";
import { admitAdmin } from "../../server/http/admin.ts";
import { seeOther } from "../../server/http/body.ts";
import { type Handlers, only } from "../../server/http/context.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    await admitAdmin(ctx, ctx.url.searchParams.get("key") ?? "");
    return seeOther(adminPages.overview());
  },
});
