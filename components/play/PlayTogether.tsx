import type { JSX } from "preact";
import { roomPages } from "../../protocol/paths.ts";

/** A plain form, so that a game's page loads nothing of live play. `path` is that of what to play. */
export function PlayTogether({ path }: { path: string }): JSX.Element {
  return (
    <form class="together" method="post" action={roomPages.all} data-writes>
      <button type="submit" name="together" value={path}>Play together</button>
    </form>
  );
}
