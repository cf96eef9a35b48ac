import type { JSX } from "preact";
import { type Card, DailyCard } from "../components/site/DailyCard.tsx";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { showOwnCard } from "../server/pages/daily-card.ts";

export const handler: Handlers<Card> = pageHandlers({
  GET: async (ctx) => ({ data: await showOwnCard(ctx) }),
});

export default function OwnCardPage({ data }: PageProps<Card>): JSX.Element {
  return (
    <main class="narrow">
      <DailyCard {...data} />
    </main>
  );
}
