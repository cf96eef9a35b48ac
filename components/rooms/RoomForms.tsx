// The ways into a room. They are plain forms, so they work before any script has loaded.

import type { JSX } from "preact";
import { roomPages } from "../../protocol/paths.ts";
import type { ProblemCode } from "../../protocol/problem.ts";
import { OwnDeviceBox } from "../player/SignIn.tsx";
import { Choice, type Option } from "../ui/Choice.tsx";
import { CodeInput } from "../ui/CodeInput.tsx";
import { TeachForm } from "./class/TeachForm.tsx";

/** What was typed into a form, and why it was turned down. */
export interface Refused {
  typed: Record<string, string | undefined>;
  detail?: string;
  code?: ProblemCode;
}

/** Someone refused with one of these codes may be a member on a new device. */
const KEEPS_MEMBERS_OUT: (ProblemCode | undefined)[] = ["name-taken", "locked", "room-limit"];

function Refusal({ refused }: { refused?: Refused }): JSX.Element | null {
  return refused?.detail ? <p class="notice" role="alert">{refused.detail}</p> : null;
}

export function RoomForms({ refused }: { refused?: Refused }): JSX.Element {
  const isOfTitle = refused?.typed.title !== undefined;
  const isOfClass = refused?.typed.unit !== undefined;
  const isOfFriends = refused?.typed.together !== undefined;
  const isOfJoin = !isOfTitle && !isOfClass && !isOfFriends;
  return (
    <>
      {isOfFriends && <Refusal refused={refused} />}
      <div class="games">
        <form class="card" method="post" action={roomPages.all}>
          <h2>Join a room</h2>
          {isOfJoin && <Refusal refused={refused} />}
          <div class="row fields">
            <CodeInput label="Code" value={refused?.typed.code} />
            <NameInput value={refused?.typed.name} required={false} />
            <button type="submit" class="primary">Join</button>
            <HandOnButton refused={refused} />
            <OwnDeviceBox />
            {isOfJoin && KEEPS_MEMBERS_OUT.includes(refused?.code) && <ClaimButton />}
          </div>
          <p class="dim">
            Type the code on your card, with no name. Or type the code on the host’s screen, and a
            name for that room alone.
          </p>
        </form>
        <form class="card" method="post" action={roomPages.all}>
          <h2>Hold a contest</h2>
          {isOfTitle && <Refusal refused={refused} />}
          <div class="row fields">
            <label>
              Title
              <input
                name="title"
                type="text"
                dir="auto"
                required
                autocomplete="off"
                value={refused?.typed.title}
              />
            </label>
            <button type="submit" class="primary">Make a room</button>
          </div>
          <p class="dim">
            For a class or an office: a code, a projector and a podium. No accounts.
          </p>
        </form>
      </div>
      <TeachForm name={refused?.typed.class}>
        {isOfClass && <Refusal refused={refused} />}
      </TeachForm>
    </>
  );
}

interface JoinFormProps {
  refused?: Refused;
  teams: string[];
  offersClaim: boolean;
  /** A note that says who will see the name. */
  children: string;
}

export function JoinForm({ refused, teams, offersClaim, children }: JoinFormProps): JSX.Element {
  return (
    <form class="card" method="post">
      <Refusal refused={refused} />
      <div class="row fields">
        <NameInput value={refused?.typed.name} autofocus />
        {teams.length > 0 && (
          <Choice
            label="Team"
            name="team"
            options={[["", "The smallest"], ...teams.map((team): Option => [team, team])]}
            initial={refused?.typed.team}
          />
        )}
        <button type="submit" class="primary">Join</button>
        <HandOnButton refused={refused} />
        {(offersClaim || KEEPS_MEMBERS_OUT.includes(refused?.code)) && <ClaimButton />}
      </div>
      <p class="dim">{children}</p>
    </form>
  );
}

/** For someone who gives another name than that of the seat which this browser has. */
function HandOnButton({ refused }: { refused?: Refused }): JSX.Element | null {
  if (refused?.code !== "other-player") return null;
  return (
    <p class="row">
      Not you? They keep their seat and their work.
      <button type="submit" name="hand-on" value="yes" data-leaves-player>
        Join as someone else
      </button>
    </p>
  );
}

function ClaimButton(): JSX.Element {
  return (
    <p class="row">
      Is it you, on a new device? Keep your points:
      <button type="submit" name="claim" value="yes">Ask for my seat back</button>
    </p>
  );
}

function NameInput(
  props: { value?: string; autofocus?: boolean; required?: boolean },
): JSX.Element {
  return (
    <label>
      Name
      <input name="name" type="text" dir="auto" required autocomplete="off" {...props} />
    </label>
  );
}
