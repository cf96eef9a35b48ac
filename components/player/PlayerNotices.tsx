import type { JSX } from "preact";
import { pages } from "../../protocol/paths.ts";
import type { Summary } from "../../protocol/responses.ts";
import { Line } from "../ui/Line.tsx";

/** What the admin has decided about a player. Set `isBanKnown` if the page already shows a ban. */
export function PlayerNotices(
  { summary, isBanKnown }: { summary?: Summary; isBanKnown?: boolean },
): JSX.Element | null {
  if (summary?.banned) return isBanKnown ? null : <BanNotice />;
  return (
    <>
      {summary?.bot && (
        <p class="notice pending">Whoever runs the site has moved your runs to the bots’ boards.</p>
      )}
      {summary?.nameReset && (
        <Line class="notice pending">
          Whoever runs the site has reset your name to {summary.name}.{" "}
          <a href={pages.me()}>Choose another</a>.
        </Line>
      )}
    </>
  );
}

export function BanNotice(): JSX.Element {
  return (
    <p class="notice">
      You are banned from the boards and from rooms. You can still play, and nothing is saved.
    </p>
  );
}

export function NewPlayerNotice(): JSX.Element {
  return (
    <p class="notice">
      This browser’s cookie was cleared, or it was linked or cut off, so you are another player now.
    </p>
  );
}
