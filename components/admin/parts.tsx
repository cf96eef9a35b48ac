import type { JSX } from "preact";
import { adminPages, pages } from "../../protocol/paths.ts";

export interface ShownPlayer {
  id: string;
  name: string;
  tag: string;
  banned?: boolean;
  bot?: true;
  resetName?: string;
  /** Whether the player still has the name that a reset gave them. */
  isReset: boolean;
}

export interface ShownRun {
  id: string;
  words: string;
  at: number;
  bot?: true;
  hidden?: true;
}

export function Action(
  { action, subject = "", children }: { action: string; subject?: string; children: string },
): JSX.Element {
  return (
    <form method="post" data-if-banned>
      <input type="hidden" name="subject" value={subject} />
      <button type="submit" name="action" value={action}>{children}</button>
    </form>
  );
}

export function PlayerName({ player: { id, name, tag } }: { player: ShownPlayer }): JSX.Element {
  return (
    <a href={adminPages.player(id)}>
      <bdi>{name || "No name"}</bdi> #{tag}
    </a>
  );
}

export function PlayerState(
  { player: { banned, bot, resetName } }: { player: ShownPlayer },
): JSX.Element {
  return (
    <small class="dim">
      {banned && "Banned. "}
      {bot && "Moved to the bots. "}
      {resetName && (
        <>
          Was “<bdi>{resetName}</bdi>”.
        </>
      )}
    </small>
  );
}

/** Once an action is taken, the button that undoes it takes its place. */
export function PlayerActions({ player }: { player: ShownPlayer }): JSX.Element {
  const { id, name, banned, bot, resetName, isReset } = player;
  return (
    <>
      {name && !isReset && <Action action="reset-name" subject={id}>Reset name</Action>}
      {resetName && (
        <Action action="restore-name" subject={id}>
          {isReset ? "Give name back" : "Allow old name"}
        </Action>
      )}
      <Action action={bot ? "from-bots" : "to-bots"} subject={id}>
        {bot ? "Move back to people" : "Move to bots"}
      </Action>
      <Action action={banned ? "unban" : "ban --keep-runs"} subject={id}>
        {banned ? "Unban" : "Ban"}
      </Action>
    </>
  );
}

export function RunLink({ run: { id, words, bot, hidden } }: { run: ShownRun }): JSX.Element {
  return (
    <>
      <a href={pages.replay(id)}>{words}</a>{" "}
      <small class="dim">{bot && "Bot. "}{hidden && "Hidden."}</small>
    </>
  );
}

export function HideAction({ run: { id, hidden } }: { run: ShownRun }): JSX.Element {
  return (
    <Action action={hidden ? "unhide" : "hide"} subject={id}>
      {hidden ? "Put back" : "Hide run"}
    </Action>
  );
}
