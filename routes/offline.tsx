import type { JSX } from "preact";
import Offline from "../islands/Offline.tsx";
import { type Handlers, only } from "../server/http/context.ts";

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
