import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { copyLink } from "../../client/page/share.ts";
import { roundPath, roundQuery } from "../../client/play/round-path.ts";
import type { Session } from "../../client/play/session.ts";
import type { Settings } from "../../game/dials.ts";
import { pages } from "../../protocol/paths.ts";
import { DialInput } from "../ui/DialInput.tsx";
import { Line } from "../ui/Line.tsx";

export function Dials(
  { session, settings }: { session: Session; settings: Settings },
): JSX.Element {
  const { course, course: { game }, deal: { value: { round } } } = session;
  const path = roundPath(course, round);
  const copied = useSignal({ path: "", message: "" });
  const reseed = () => session.customise(settings, { reseed: true });
  const copy = async () => copied.value = { path, message: await copyLink(path) };
  return (
    <>
      <div class="dials">
        {game.dials.map((dial) => (
          <DialInput
            key={dial.id}
            dial={dial}
            value={settings[dial.id]}
            onTurn={(value) => session.customise({ ...settings, [dial.id]: value })}
          />
        ))}
      </div>
      <div class="row links">
        <button type="button" onClick={reseed}>New seed</button>
        <button type="button" onClick={copy}>Copy link</button>
        <a href={pages.make(game.id, roundQuery(course, round))}>Make it a level</a>
      </div>
      <p class="dim selectable" role="status">
        {copied.value.path === path && <Line as="span">{copied.value.message}</Line>}
      </p>
    </>
  );
}
