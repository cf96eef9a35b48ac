import type { JSX } from "preact";
import { Name } from "./parts.tsx";
import { JoinForm, type Refused } from "./RoomForms.tsx";

export interface JoinProps {
  title: string;
  locked: boolean;
  refused?: Refused;
}

export function Join({ title, locked, refused }: JoinProps): JSX.Element {
  return (
    <main class="joining">
      <h1>
        Join <Name>{title}</Name>
      </h1>
      {locked && !refused && (
        <p class="notice pending">The host has locked the door. Ask them to unlock it.</p>
      )}
      <JoinForm refused={refused} />
    </main>
  );
}
