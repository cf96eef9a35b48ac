import type { ComponentProps, JSX } from "preact";
import { Results } from "../../../components/rooms/Results.tsx";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { PRIVATE } from "../../../server/http/forms.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { insiderVisit } from "../../../server/http/rooms.ts";
import { viewOf } from "../../../server/rooms/view.ts";

type Shown = ComponentProps<typeof Results>;

export const handler: Handlers<Shown> = pageHandlers({
  async GET(ctx) {
    const { snapshot, playerId } = await insiderVisit(ctx);
    const room = viewOf(snapshot, playerId);
    const heat = room.heats.find(({ heat }) => `${heat}` === ctx.url.searchParams.get("heat"));
    ctx.state.head = { title: room.title, pinnedPath: ctx.url.pathname + ctx.url.search };
    return { data: { room, heat }, headers: PRIVATE };
  },
});

export default function ResultsPage({ data }: PageProps<Shown>): JSX.Element {
  return <Results {...data} />;
}
