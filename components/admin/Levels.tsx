import type { JSX } from "preact";
import { adminPages, levelPages } from "../../protocol/paths.ts";
import { Action, PlayerName, PlayerState, type ShownPlayer } from "./parts.tsx";
import { reasonsText } from "./words.ts";

export interface ShownLevel {
  id: string;
  name: string;
  gameTitle: string;
  author?: ShownPlayer;
  isFeatured: boolean;
  isHidden: boolean;
  isWithdrawn: boolean;
  /** The reasons that it has been reported for. */
  counts?: [string, number][];
}

/** The reported levels, then the one that was looked up, and the hidden and the featured ones. */
export function Levels({ levels, find }: { levels: ShownLevel[]; find?: string }): JSX.Element {
  return (
    <section class="card">
      <div class="heading">
        <h2>Shared levels</h2>
        <form class="row fields" action={adminPages.overview()}>
          <label>
            A level’s link <input name="level" type="text" autocomplete="off" value={find} />
          </label>
          <button type="submit">Look up</button>
        </form>
      </div>
      {find && !levels.some(({ id }) => find.toLowerCase().includes(id)) && (
        <p class="dim">No level has that link.</p>
      )}
      <LevelRows levels={levels} />
    </section>
  );
}

export function LevelRows({ levels }: { levels: ShownLevel[] }): JSX.Element {
  return (
    <ul class="roster scrolls">
      {levels.map(({ id, name, gameTitle, author, isFeatured, isHidden, isWithdrawn, counts }) => (
        <li key={id} data-level={id}>
          {counts && (
            <img
              src={levelPages.picture(id)}
              alt="Its ground"
              width="96"
              loading="lazy"
            />
          )}
          <div>
            {counts && <b>{reasonsText(counts)}</b>}
            <p>
              <a href={levelPages.level(id)}>
                {gameTitle}: <bdi>{name}</bdi>
              </a>{" "}
              <small class="dim">
                {isFeatured && "Featured. "}
                {isHidden && "Hidden. "}
                {isWithdrawn && "Withdrawn."}
              </small>
            </p>
            {author && (
              <p>
                <PlayerName player={author} /> <PlayerState player={author} />
              </p>
            )}
          </div>
          <div class="row">
            {isFeatured && <Action action="unfeature" subject={id}>Stop featuring</Action>}
            {!isFeatured && !isHidden && !isWithdrawn && !counts && (
              <Action action="feature" subject={id}>Feature</Action>
            )}
            <Action action={isHidden ? "unhide-level" : "hide-level"} subject={id}>
              {isHidden ? "Put level back" : "Hide level"}
            </Action>
            {counts && <Action action="dismiss-level" subject={id}>Dismiss</Action>}
          </div>
        </li>
      ))}
    </ul>
  );
}
