import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { nextToWin, prizesOf } from "../../game/medals.ts";
import type { Score } from "../../game/ranking.ts";
import { files, pages } from "../../protocol/paths.ts";
import { Medals } from "../play/Medals.tsx";
import { measureText } from "../ui/format.ts";

interface LevelCardProps {
  course: Course;
  number: number;
  /** The player's best: null if they have none, and undefined if the database is down. */
  best?: Score | null;
}

export function LevelCard({ course, number, best }: LevelCardProps): JSX.Element {
  const { game: { id }, mode, level, rankings: [main] } = course;
  const prizes = prizesOf(course, 0, best ?? undefined);
  const next = nextToWin(prizes);
  return (
    <li class="card">
      <a class="poster" href={pages.play(id, { mode })}>
        <img src={files.poster(id, { mode })} alt="" />
        <h2>
          <span class="dim">{number}</span> {level?.name}
        </h2>
      </a>
      <p class="dim">{level?.idea}</p>
      <div class="stack foot" data-refresh={mode}>
        <Medals prizes={prizes} by={main} />
        <p class="row">
          {best
            ? (
              <a href={pages.play(id, { mode, ghost: "best" })}>
                Race your best, {measureText(main, best)}
              </a>
            )
            : best === undefined && <span class="dim">Scores are unavailable</span>}
          <a href={pages.board(id, { mode })}>Scores</a>
          <a href={pages.make(id, { remix: mode })}>Remix</a>
          {next
            ? <a href={pages.play(id, { mode, ghost: next.medal })}>Race the {next.medal} bot</a>
            : <span class="dim">Every medal won</span>}
        </p>
      </div>
    </li>
  );
}
