import type { ComponentProps, JSX } from "preact";
import { VIEWS } from "../components/games/all-views.ts";
import { PlayTogether } from "../components/play/PlayTogether.tsx";
import { Challenges } from "../components/player/Rivals.tsx";
import { type OwnRoom, OwnRooms } from "../components/rooms/OwnRooms.tsx";
import { Name } from "../components/rooms/parts.tsx";
import { RoomForms } from "../components/rooms/RoomForms.tsx";
import { GameCard } from "../components/site/GameCard.tsx";
import { Leaders } from "../components/site/Leaders.tsx";
import { Icon } from "../components/ui/Icon.tsx";
import { lander } from "../game/lander/mod.ts";
import { levelMode } from "../game/modes.ts";
import { GAME_IDS, GAMES } from "../game/registry.ts";
import NextDaily from "../islands/NextDaily.tsx";
import { dailyPages, levelPages, pages, roomPages } from "../protocol/paths.ts";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { tokenOf, welcomeEvenIfDown } from "../server/http/guards/cookie.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { unlessDown } from "../server/http/messages/errors.ts";
import { type Highlights, readChallenges, readHighlights } from "../server/pages/home.ts";
import { ownRooms } from "../server/pages/room.ts";

const WAYS = [
  {
    title: "Make a level",
    href: levelPages.featured,
    icon: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    words: "Draw your own, finish it once, and send it to a friend as a link.",
  },
  {
    title: "Code a bot",
    href: pages.labs,
    icon: "M8 7l-5 5 5 5M16 7l5 5-5 5M14 4l-4 16",
    words: "Write a pilot in the browser, from “hold Up” to a medal.",
  },
];

interface Home {
  games: Highlights[];
  challenges: ComponentProps<typeof Challenges>;
  /** The viewer's rooms that have a heat open. */
  rooms: OwnRoom[];
  /** Where they last played with friends. */
  lastRoom?: OwnRoom;
}

export const handler: Handlers<Home> = pageHandlers({
  async GET(ctx) {
    const { arcade } = ctx.state.site;
    const player = welcomeEvenIfDown(ctx);
    // A newcomer has no rooms and no rivals, and costs no read for them.
    const ifKnown = <Found,>(read: (id: string) => Promise<Found>) =>
      tokenOf(ctx) ? player.then((id) => unlessDown(arcade, () => read(id))) : undefined;
    const [games, rooms = [], challenges = { shown: [], more: 0 }] = await Promise.all([
      Promise.all(GAMES.map((game) => readHighlights(ctx, player, game))),
      ifKnown((id) => ownRooms(ctx, id)),
      ifKnown((id) => readChallenges(arcade.store, id)),
    ]);
    const [lastRoom] = rooms.filter(({ friendsPlayedAt }) => friendsPlayedAt)
      .sort((a, b) => b.friendsPlayedAt! - a.friendsPlayedAt!);
    return { data: { games, challenges, lastRoom, rooms: rooms.filter(({ isOpen }) => isOpen) } };
  },
});

export default function HomePage({ data, state }: PageProps<Home>): JSX.Element {
  const now = state.site.arcade.now();
  const played = data.games.filter(({ next }) => next.hasPlayedDaily).length;
  const tops = [
    ...data.games.map(({ daily }) => daily),
    ...data.games.map(({ classic }) => classic),
  ]
    .filter(({ entries }) => entries.length > 0);
  return (
    <main>
      <OwnRooms title="A heat is open" rooms={data.rooms} now={now} />
      <Challenges {...data.challenges} />
      <div class="heading">
        <h1>
          <span class="site-name">Slow Burn.</span> Three short games to play, build and program
        </h1>
        <div class="dim roomy">
          New dailies in <NextDaily now={now} />
        </div>
      </div>
      <div class="games thirds">
        {GAME_IDS.map((id, i) => <GameCard key={id} view={VIEWS[id]} {...data.games[i].next} />)}
      </div>
      <div class="card heading dailies" data-refresh="dailies">
        <p>
          <b>Today’s three dailies make one card.</b>{" "}
          {played > 0 && `You have played ${played} of them.`}
        </p>
        <a class={played > 0 ? "button primary" : "button"} href={dailyPages.own()}>
          {played > 0 ? "See and share your card" : "Play the dailies"}
        </a>
      </div>
      <div class="games thirds">
        <section class="card way">
          <PlayTogether path={pages.play(lander.id, { mode: levelMode(0) })} />
          <p class="dim">Race a friend live, or fight one fire as a crew.</p>
          {data.lastRoom && (
            <a href={roomPages.room(data.lastRoom.code)}>
              Back to <Name>{data.lastRoom.title}</Name>
            </a>
          )}
        </section>
        {WAYS.map(({ title, href, icon, words }) => (
          <section key={href} class="card way">
            <h2>
              <a href={href}>
                <Icon path={icon} /> {title}
              </a>
            </h2>
            <p class="dim">{words}</p>
          </section>
        ))}
      </div>
      <RoomForms />
      <div class="stack" data-refresh="leaders">
        {tops.length > 0 && <h2>In the lead</h2>}
        <div class="games thirds">
          {tops.map((top) => <Leaders key={top.course.game.id + top.course.mode} {...top} />)}
        </div>
      </div>
    </main>
  );
}
