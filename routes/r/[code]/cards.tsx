import type { JSX } from "preact";
import { CardSheet } from "../../../components/rooms/class/CardSheet.tsx";
import { ClassTabs } from "../../../components/rooms/class/ClassTabs.tsx";
import ClassList from "../../../islands/ClassList.tsx";
import { roomPages } from "../../../protocol/paths.ts";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { type CardsPage, replaceCard, showCards } from "../../../server/pages/cards.ts";

export const handler: Handlers<CardsPage> = pageHandlers({
  GET: showCards,
  POST: replaceCard,
});

export default function Cards({ data }: PageProps<CardsPage>): JSX.Element {
  const { code, title, members, teams, teaches } = data;
  return (
    <main class="cards-page">
      <div class="heading unprinted">
        <h1>
          Cards for <bdi>{title}</bdi>
        </h1>
        {teaches
          ? <ClassTabs code={code} current="cards" />
          : <a class="button primary" href={roomPages.room(code)}>Back to the room</a>}
      </div>
      <ClassList {...{ code, members, teams }} hasCards={data.cards.length > 0} />
      <details class="card unprinted">
        <summary>
          Your own way back in: save your host link, in case this computer forgets you
        </summary>
        <p class="link">{data.hostUrl}</p>
      </details>
      <CardSheet {...data} />
    </main>
  );
}
