import type { JSX } from "preact";
import { type Card, DailyCard } from "../../components/site/DailyCard.tsx";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { showSharedCard } from "../../server/pages/daily-card.ts";

export const handler: Handlers<Card> = pageHandlers({
  GET: async (ctx) => ({ data: await showSharedCard(ctx) }),
});

export default function SharedCardPage({ data }: PageProps<Card>): JSX.Element {
  return (
    <main class="narrow">
      <DailyCard {...data} />
    </main>
  );
}
