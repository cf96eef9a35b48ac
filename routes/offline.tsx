import type { JSX } from "preact";
import Offline from "../islands/Offline.tsx";
import type { Handlers } from "../server/http/context.ts";
import { only } from "../server/http/handlers.ts";

/** static/sw.js keeps this page. It is the same for everyone, and asks nothing of the database. */
export const handler: Handlers<null> = only({
  GET(ctx) {
    ctx.state.head = { title: "Offline", fills: "seat", sendsRuns: true };
    return { data: null };
  },
});

export default function OfflinePage(): JSX.Element {
  return <Offline />;
}
