import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sendFormsOnce } from "../../client/page/presses.ts";
import type { Owner } from "../../client/work/connect.ts";
import { pages } from "../../protocol/paths.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";

interface WhoProps {
  owner: Owner;
  /** The path to come back to as somebody else. */
  next: string;
  /** Set where the page has said the name already. */
  isNamed?: boolean;
}

/** Says whose work or seat a page shows, and hands the computer on. */
export function Who({ owner: { playerId, name }, next, isNamed }: WhoProps): JSX.Element {
  // This runs only in the lab, the editor and a seat, which have no other form that posts.
  useEffect(() => {
    const stop = new AbortController();
    sendFormsOnce(stop.signal);
    return () => stop.abort();
  }, []);
  return (
    <form
      class="who-line"
      aria-label="Who is here"
      method="post"
      action={pages.link()}
      data-if-banned
      data-who
    >
      <input type="hidden" name="next" value={next} />
      <span hidden={isNamed}>
        {name
          ? (
            <>
              You are{" "}
              <b>
                <bdi {...UNTRANSLATED}>{name}</bdi>
              </b>.
            </>
          )
          : (
            <>
              You have no name yet. <a href={pages.link()}>Have a card?</a>
            </>
          )}
      </span>
      <button type="submit" name="hand-on" value={playerId} data-leaves-player>Not you?</button>
    </form>
  );
}
