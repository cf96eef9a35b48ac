import type { JSX } from "preact";
import { TeachForm } from "../components/rooms/class/TeachForm.tsx";
import { findGame, type GameId } from "../game/registry.ts";
import { LADDERS } from "../protocol/lessons/ladders.ts";
import { files, pages } from "../protocol/paths.ts";
import { LANGUAGE_IDS, LANGUAGES } from "../protocol/pilots.ts";
import type { Handlers } from "../server/http/context.ts";
import { welcome } from "../server/http/guards/cookie.ts";
import { pageHandlers } from "../server/http/handlers.ts";

/** What each game's lab teaches, the easiest first. */
const TEACHES: [GameId, string][] = [
  ["lander", "Start here. A few lines of “if” land the ship."],
  ["fire", "Search a grid for the way to each flame."],
  ["firebreak", "Plan a route, and remember it from tick to tick."],
];

export const handler: Handlers<undefined> = pageHandlers({
  async GET(ctx) {
    // The form that makes a class needs a cookie.
    await welcome(ctx);
    ctx.state.head = { title: "Code a bot" };
    return { data: undefined };
  },
});

export default function LabsPage(): JSX.Element {
  return (
    <main>
      <h1>Code a bot</h1>
      <p>
        Write a pilot in Python or JavaScript, press Run, and watch it play.
      </p>
      <ul class="games thirds">
        {TEACHES.map(([id, teaches]) => {
          const { title } = findGame(id)!;
          return (
            <li key={id} class="card">
              <a class="poster" href={pages.lab(id)}>
                <img src={files.poster(id)} alt="" width="960" height="560" />
                <span class="button primary">Open the {title} lab</span>
              </a>
              <h2>{title}</h2>
              <p>{teaches}</p>
              <p class="row">
                {LANGUAGE_IDS.map((language) => (
                  <a key={language} class="button" href={pages.lab(id, { language })}>
                    In {LANGUAGES[language].title}
                  </a>
                ))}
              </p>
              <p class="dim">Lessons: {LADDERS[id].map(({ title }) => title).join(" · ")}</p>
            </li>
          );
        })}
      </ul>
      <TeachForm />
    </main>
  );
}
