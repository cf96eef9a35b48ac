// What a teacher's page shows, and how a room that teaches is made from a form.

import type { ClassPageProps } from "../../components/rooms/class/ClassPage.tsx";
import { CLASS_TABS } from "../../components/rooms/class/ClassTabs.tsx";
import { roomPages } from "../../protocol/paths.ts";
import { LANGUAGE_IDS } from "../../protocol/pilots.ts";
import type { Context, PageData } from "../http/context.ts";
import { hostVisit, makeRoom, payForClass } from "../http/features/rooms.ts";
import { sandboxUrls } from "../http/features/sandbox.ts";
import { PRIVATE } from "../http/messages/forms.ts";
import { classProgress } from "../rooms/class/progress.ts";
import { withUnit } from "../rooms/class/set-up.ts";
import { revised } from "../rooms/class/tasks.ts";

export async function showClass(ctx: Context): Promise<PageData<ClassPageProps>> {
  const { snapshot, snapshot: { room: { title } }, code } = await hostVisit(ctx);
  const tab = CLASS_TABS.find((tab) => tab === ctx.url.searchParams.get("tab")) ?? CLASS_TABS[0];
  const progress = await classProgress(
    ctx.state.site.rooms.store,
    snapshot,
    undefined,
    () => payForClass(ctx, snapshot),
  );
  ctx.state.head = { title: `Class of ${title}`, fills: "class" };
  return { data: { code, title, tab, progress, urls: sandboxUrls(ctx) }, headers: PRIVATE };
}

/** `unit` is the unit's language. With anything else the room starts with no tasks. Returns where to go next. */
export async function makeClass(
  ctx: Context,
  title: string,
  unit: string,
  repeatMs: number,
): Promise<string> {
  const language = LANGUAGE_IDS.find((id) => id === unit);
  const { code } = await makeRoom(ctx, title.trim() || "My class", {
    repeatMs,
    furnish: (tx, room) => language ? withUnit(tx, room, language) : revised(room),
  });
  return language ? roomPages.cards(code) : roomPages.class(code, { tab: "tasks" });
}
