import type { JSX } from "preact";
import { apiPath, pages, roomPages } from "../../protocol/paths.ts";
import { countText } from "../ui/format.ts";

export interface RefusedName {
  name: string;
  detail: string;
}

interface NameFormProps {
  name?: string;
  maxLength: number;
  refused?: RefusedName;
}

export function NameForm({ name, maxLength, refused }: NameFormProps): JSX.Element {
  const help = name
    ? "It changes on every board. If these are someone else’s scores, sign out below first."
    : "Your medals are kept without one. A name puts you on the boards.";
  return (
    <form class="card" method="post" action={pages.me()}>
      {refused && <p id="name-help" class="notice" role="alert">{refused.detail}</p>}
      <p class="row">
        <label for="name">Name</label>
        <input
          id="name"
          name="name"
          type="text"
          dir="auto"
          required
          autocomplete="off"
          autofocus={!!refused}
          value={refused?.name ?? name}
          aria-invalid={!!refused}
          aria-describedby="name-help"
        />
        <button type="submit">{name ? "Rename" : "Save"}</button>
      </p>
      {!refused && <p id="name-help" class="dim">Up to {maxLength} characters. {help}</p>}
    </form>
  );
}

export interface DataFormProps {
  playerId: string;
  hasLevels: boolean;
  /** The rooms that have no other host. */
  soleRooms: { code: string; title: string; members: number }[];
}

export function DataForm({ playerId, hasLevels, soleRooms }: DataFormProps): JSX.Element {
  return (
    <form class="card" method="post" action={pages.me()} data-if-banned>
      <h2>Your data</h2>
      <p class="dim">
        There is no account. The server keeps your name, runs, code, drafts, shared levels, rivals,
        rooms and linked devices, and no address.{" "}
        <a href={apiPath("GET /api/me", {})} download="slow-burn.json">Download it all</a>.
      </p>
      <p class="dim">
        Erasing cannot be undone, not even from a backup.
        {hasLevels &&
          " Your shared levels go too: their links stop working, and nobody can play them."}
      </p>
      {soleRooms.map(({ code, title, members }) => (
        <p key={code} class="notice pending">
          You are the only host of{" "}
          <a href={roomPages.room(code)}>
            <bdi>{title}</bdi>
          </a>, so it would go too, with {countText(members, "member")}{" "}
          and all their results. To keep it, first give its host link to someone else.
        </p>
      ))}
      <input type="hidden" name="player" value={playerId} />
      <p class="row">
        <label>
          <input type="checkbox" name="erase" required />{" "}
          Remove my name, runs, work, shared levels and rooms for good
        </label>
        <button type="submit">Erase</button>
      </p>
    </form>
  );
}
