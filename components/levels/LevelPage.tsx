import type { ComponentChildren, JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { AUTHORS_MEDAL, prizesOf } from "../../game/medals.ts";
import type { Score } from "../../game/ranking.ts";
import type { PublicLevel } from "../../protocol/levels.ts";
import { levelPages, pages } from "../../protocol/paths.ts";
import { LEVEL_REPORT_WORDS } from "../admin/words.ts";
import { Medals } from "../play/Medals.tsx";
import type { BoardTableProps } from "../site/BoardTable.tsx";
import { countText, measureText } from "../ui/format.ts";
import { Qr, type QrCode } from "../ui/Qr.tsx";
import { LevelRooms, type RoomChoice } from "./LevelRooms.tsx";

export interface LevelPageProps {
  course: Course;
  level: PublicLevel;
  state: "open" | "withdrawn" | "hidden";
  /** The level that this one is a remix of. */
  source?: { name: string; href?: string; by?: string };
  link: { url: string; qr: QrCode; isLocal: boolean };
  table: BoardTableProps;
  /** The viewer's best score. */
  best?: Score;
  isOwn: boolean;
  isReported: boolean;
  rooms: RoomChoice[];
  refusal?: string;
}

/** The page's islands. The route passes them in, since only a route may use an island. */
interface Islands {
  board: ComponentChildren;
  copier: ComponentChildren;
}

const CLOSED = {
  withdrawn: "This level is withdrawn. Its link works for nobody else.",
  hidden: "This level is taken down. Only the admin sees this page.",
};

export function LevelPage(props: LevelPageProps & Islands): JSX.Element {
  const { course: { game, mode }, level, state, link, rooms, refusal, board, copier } = props;
  return (
    <main data-level={level.id}>
      {refusal && <p class="notice" role="alert">{refusal}</p>}
      {state !== "open" && <p class="notice pending" role="status">{CLOSED[state]}</p>}
      <div class="games">
        <img class="level-picture" src={levelPages.picture(level.id)} alt="The level’s ground" />
        <div class="stack">
          <About {...props} />
          {state === "open" && (
            <section class="card">
              <h2>Send it to a friend</h2>
              <div class="row level-link">
                <Qr code={link.qr} label="A QR code of this level’s link" />
                <div class="stack">
                  <p class="number">{link.url}</p>
                  <div class="row">{copier}</div>
                </div>
              </div>
              {link.isLocal && <p class="dim">This address may work only on this computer.</p>}
            </section>
          )}
        </div>
      </div>
      {state === "open" && rooms.length > 0 && <LevelRooms rooms={rooms} />}
      <section class="stack">
        <div class="heading">
          <h2>Scores</h2>
          <a href={pages.board(game.id, { mode })}>The whole board</a>
        </div>
        {board}
      </section>
      {props.isOwn ? <Withdrawal {...props} /> : state === "open" && <Report {...props} />}
    </main>
  );
}

function About({ course, level, source, best, state }: LevelPageProps): JSX.Element {
  const { game: { id, title }, mode, label, rankings: [main] } = course;
  const { author, ghost, plays } = level;
  return (
    <>
      <h1>
        <bdi>{label}</bdi>
      </h1>
      <p class="dim">
        A {title} level {author
          ? (
            <>
              by <bdi>{author.name || "a nameless player"}</bdi> #{author.tag}
            </>
          )
          : ghost && "that comes with the arcade"}. {source && (
          <>
            A remix of {source.href
              ? (
                <a href={source.href}>
                  <bdi>{source.name}</bdi>
                </a>
              )
              : source.name}
            {source.by && (
              <>
                {" "}by <bdi>{source.by}</bdi>
              </>
            )}.{" "}
          </>
        )}
        <span data-refresh="plays">{countText(plays, "play")}.</span>
      </p>
      {level.level.idea && <p dir="auto">{level.level.idea}</p>}
      <div data-refresh="medals">
        <Medals prizes={prizesOf(course, 0, best)} by={main} />
      </div>
      {state === "open" && (
        <div class="row">
          <a class="button primary" href={pages.play(id, { mode })}>Play</a>
          {ghost && (
            <a class="button" href={pages.play(id, { mode, ghost: AUTHORS_MEDAL })}>
              Race the {author ? "author’s" : "bot’s"} ghost, {measureText(main, ghost.score)}
            </a>
          )}
          <a class="button" href={pages.make(id, { remix: mode })}>Remix</a>
        </div>
      )}
    </>
  );
}

function Withdrawal({ state }: LevelPageProps): JSX.Element {
  const isOpen = state === "open";
  return (
    <form class="row" method="post">
      <button type="submit" name="withdrawn" value={isOpen ? "yes" : "no"}>
        {isOpen ? "Withdraw this level" : "Share it again"}
      </button>
      {isOpen && (
        <span class="dim">Its link stops working until you share it again. Scores stay.</span>
      )}
    </form>
  );
}

function Report({ isReported }: LevelPageProps): JSX.Element {
  if (isReported) {
    return (
      <p class="notice good" role="status">
        Reported. Whoever runs the site will see it, and not who sent it.
      </p>
    );
  }
  return (
    <details data-writes>
      <summary>Report this level</summary>
      <form class="card" method="post">
        {Object.entries(LEVEL_REPORT_WORDS).map(([reason, words]) => (
          <label key={reason}>
            <input type="radio" name="reason" value={reason} required /> {words}
          </label>
        ))}
        <button type="submit">Report</button>
      </form>
    </details>
  );
}
