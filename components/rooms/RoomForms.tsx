// The ways into a room. They are plain forms, so they work before any script has loaded.

import type { JSX } from "preact";
import { roomPages } from "../../protocol/paths.ts";
import { CodeInput } from "../CodeInput.tsx";

/** What was typed into a form, and why it was turned down. */
export interface Refused {
  typed: Record<string, string | undefined>;
  detail?: string;
}

function Refusal({ refused }: { refused?: Refused }): JSX.Element | null {
  return refused?.detail ? <p class="notice" role="alert">{refused.detail}</p> : null;
}

export function RoomForms({ refused }: { refused?: Refused }): JSX.Element {
  const isOfTitle = refused?.typed.title !== undefined;
  return (
    <div class="games">
      <form class="card" method="post" action={roomPages.all}>
        <h2>Join a room</h2>
        {!isOfTitle && <Refusal refused={refused} />}
        <div class="fields">
          <CodeInput label="Code" value={refused?.typed.code} />
          <NameInput value={refused?.typed.name} />
          <button type="submit" class="primary">Join</button>
        </div>
        <p class="dim">The code is on the host’s screen. Only the room sees this name.</p>
      </form>
      <form class="card" method="post" action={roomPages.all}>
        <h2>Hold a contest</h2>
        {isOfTitle && <Refusal refused={refused} />}
        <div class="fields">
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
        <p class="dim">For a class or an office: a code, a projector and a podium. No accounts.</p>
      </form>
    </div>
  );
}

export function JoinForm({ refused }: { refused?: Refused }): JSX.Element {
  return (
    <form class="card" method="post">
      <Refusal refused={refused} />
      <div class="fields">
        <NameInput value={refused?.typed.name} autofocus />
        <button type="submit" class="primary">Join</button>
      </div>
      <p class="dim">Only the room sees this name and your scores here.</p>
    </form>
  );
}

function NameInput(props: { value?: string; autofocus?: boolean }): JSX.Element {
  return (
    <label>
      Name
      <input name="name" type="text" dir="auto" required autocomplete="off" {...props} />
    </label>
  );
}
