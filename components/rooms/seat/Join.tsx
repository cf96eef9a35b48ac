import type { ComponentChildren, JSX } from "preact";
import type { Claim } from "../../../protocol/rooms.ts";
import { Name, SHARED_NOTICE } from "../parts.tsx";
import { JoinForm, type Refused } from "../RoomForms.tsx";

export interface JoinProps {
  code: string;
  title: string;
  /** Whether the room is locked to this visitor. */
  locked: boolean;
  teams: string[];
  isShared: boolean;
  /** Whether a heat has closed, so that a seat may have points to come back for. */
  hasPlayed: boolean;
  /** The visitor's request for a seat, while it waits for the host. */
  claim?: Claim;
  /** Whether the visitor asked for a seat and was not given it. */
  wasDenied: boolean;
  refused?: Refused;
  /** In a room for friends, a visitor who has a name on the boards comes straight in under it. */
  knownAs?: string;
}

export function Join(
  { title, locked, teams, isShared, hasPlayed, wasDenied, refused, knownAs, children }:
    & JoinProps
    & {
      children: ComponentChildren;
    },
): JSX.Element {
  return (
    <main class="joining">
      <h1>
        Join <Name>{title}</Name>
      </h1>
      {children}
      {wasDenied && (
        <p class="notice">
          You do not have that seat: the host said no, or another device has asked for it since. Ask
          again, or use another name.
        </p>
      )}
      {locked && !refused && (
        <p class="notice pending">
          The host has locked the door. Ask them to unlock it, or ask for a seat that you had.
        </p>
      )}
      <JoinForm
        refused={knownAs ? { typed: { name: knownAs } } : refused}
        teams={teams}
        offersClaim={locked || hasPlayed}
      >
        {isShared ? SHARED_NOTICE : "Only the room sees this name and your scores here."}
      </JoinForm>
      <p class="dim">Are you the host? Open your host link in this browser.</p>
    </main>
  );
}
