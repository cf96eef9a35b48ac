import { MemberName, type Membership } from "../../../../../protocol/rooms.ts";
import { callerOf } from "../../../../../server/http/admission.ts";
import { noContent, readJson } from "../../../../../server/http/body.ts";
import type { Handlers } from "../../../../../server/http/context.ts";
import { only } from "../../../../../server/http/handlers.ts";
import { hostVisit, insiderVisit } from "../../../../../server/http/rooms.ts";
import { removeMember } from "../../../../../server/rooms/erasure.ts";
import { renameMember } from "../../../../../server/rooms/members.ts";

export const handler: Handlers = only({
  async PATCH(ctx) {
    const { caller, code } = await hostVisit(ctx);
    const asked = await readJson(ctx.req, MemberName);
    const { rooms } = ctx.state.site;
    const { id, name } = await renameMember(rooms, caller, code, ctx.params.member, asked.name);
    return Response.json({ member: id, name } satisfies Membership);
  },

  async DELETE(ctx) {
    const { code } = await insiderVisit(ctx);
    await removeMember(ctx.state.site.rooms, await callerOf(ctx), code, ctx.params.member);
    return noContent();
  },
});
