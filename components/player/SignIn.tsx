import type { JSX } from "preact";
import { pages } from "../../protocol/paths.ts";

export function OwnDeviceBox(): JSX.Element {
  return (
    <label class="row tick">
      <input type="checkbox" name="own" /> This is my own device: stay signed in by my card
    </label>
  );
}

export function CardQuestion(
  { code, seat }: { code: string; seat?: { name: string; title: string } },
): JSX.Element {
  return (
    <form class="card" method="post" action={pages.link()} data-secret="code" data-if-banned>
      <input type="hidden" name="code" value={code} />
      {seat
        ? (
          <p>
            This is the card of{" "}
            <b>
              <bdi>{seat.name}</bdi>
            </b>, in <bdi>{seat.title}</bdi>.
          </p>
        )
        : <p>This card is in no room any more. It still opens your scores, code and drafts.</p>}
      <OwnDeviceBox />
      <button type="submit" name="choice" value="card" class="primary" data-leaves-player>
        Sign in
      </button>
      <p class="dim">Without the tick, you are signed out when the browser closes.</p>
    </form>
  );
}

export function OtherWaysIn(
  { earlier, next }: { earlier: { handle: string; name?: string }[]; next?: string },
): JSX.Element {
  return (
    <>
      {next && <a class="button primary" href={next}>Go on as someone new</a>}
      {earlier.length > 0 && (
        <form class="card" method="post" action={pages.link()} data-if-banned>
          <h2>Were you here before?</h2>
          <input type="hidden" name="next" value={next} />
          <div class="row">
            {earlier.map(({ handle, name }) => (
              <button key={handle} type="submit" name="back" value={handle} data-leaves-player>
                I am <bdi>{name ?? "the one with no name"}</bdi>
              </button>
            ))}
          </div>
          <p class="dim">They have no card and no key, so this browser is their only way back.</p>
        </form>
      )}
    </>
  );
}
