import type { ComponentChildren, JSX } from "preact";
import { roomPages } from "../../../protocol/paths.ts";
import { LANGUAGE_IDS, LANGUAGES } from "../../../protocol/pilots.ts";

/** Makes a room that teaches. `children` is the reason why it was last refused. */
export function TeachForm(
  { name, children }: { name?: string; children?: ComponentChildren },
): JSX.Element {
  return (
    <form class="card" method="post" action={roomPages.all}>
      <h2>Teach a class</h2>
      <p>
        Set coding tasks, see each pupil’s progress as they work, and get marks. The unit is six
        lessons and two tournaments, for about six sessions.
      </p>
      {children}
      <div class="row fields">
        <label>
          Class
          <input
            name="class"
            type="text"
            dir="auto"
            autocomplete="off"
            placeholder="My class"
            value={name}
          />
        </label>
        {LANGUAGE_IDS.toReversed().map((id) => (
          <button key={id} type="submit" name="unit" value={id}>
            Start the unit in {LANGUAGES[id].title}
          </button>
        ))}
        <button type="submit" name="unit" value="none">Set my own tasks</button>
      </div>
    </form>
  );
}
