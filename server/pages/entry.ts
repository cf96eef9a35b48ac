// Opening a link that gives a right only shows a button. Mail scanners and chat programs open every
// link that they see, and some run its scripts, so it takes a press to use one.

import type { EntryProps, EntryWords } from "../../components/site/Entry.tsx";
import type { Context, Handlers } from "../http/context.ts";
import { pageHandlers } from "../http/handlers.ts";
import { readForm, seeOther } from "../http/messages/body.ts";
import { orRefused, PRIVATE } from "../http/messages/forms.ts";

/** Handlers for such a page. `enter` uses the key and returns where to redirect, or throws. */
export function entryHandlers(
  describe: (ctx: Context) => Promise<EntryWords> | EntryWords,
  enter: (ctx: Context, key: string) => Promise<string>,
): Handlers<EntryProps> {
  const show = async (ctx: Context, secret: string, refusal?: string) => {
    const words = await describe(ctx);
    ctx.state.head = { title: words.title };
    return { data: { ...words, path: ctx.url.pathname, secret, refusal }, headers: PRIVATE };
  };
  return pageHandlers({
    // Links from earlier releases have the key in their query.
    GET: (ctx) => show(ctx, ctx.url.searchParams.get("key") ?? ""),
    async POST(ctx) {
      const typed = (await readForm(ctx.req)).get("key") ?? "";
      const key = typed.match(/[0-9a-f]{32,}/i)?.[0].toLowerCase() ?? "";
      return await orRefused(
        async () => seeOther(await enter(ctx, key)),
        (refusal) => show(ctx, "", refusal),
      );
    },
  });
}
