import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../client/play/session.ts";
import { copyLink, roundPath } from "../../client/play/share.ts";
import type { Settings } from "../../game/dials.ts";
import { Line, UNTRANSLATED } from "../Line.tsx";

export function Dials(
  { session, settings }: { session: Session; settings: Settings },
): JSX.Element {
  const path = roundPath(session.course, session.deal.value.round);
  const copied = useSignal({ path: "", message: "" });
  /** After a click, Enter must start the round and not press the button again. */
  const pressing = (action: () => void) => (event: MouseEvent) => {
    action();
    if (event.detail > 0) (event.currentTarget as HTMLElement).blur();
  };
  const reseed = () => session.customise(settings, { reseed: true });
  const copy = async () => copied.value = { path, message: await copyLink(path) };
  return (
    <>
      <div class="dials">
        {session.course.game.dials.map(({ id, label, unit = "", choices, min, max, step }) => {
          const value = settings[id];
          const onInput = (event: Event) =>
            session.customise({
              ...settings,
              [id]: Number((event.target as HTMLInputElement).value),
            });
          return (
            <label key={id}>
              {label} {!choices && <b {...UNTRANSLATED}>{value} {unit}</b>}
              {choices
                ? (
                  <select name={id} value={value} onInput={onInput}>
                    {choices.map((choice, i) => <option key={i} value={i}>{choice}</option>)}
                  </select>
                )
                : <input type="range" name={id} {...{ min, max, step, value, onInput }} />}
            </label>
          );
        })}
      </div>
      <div class="links">
        <button type="button" onClick={pressing(reseed)}>New seed</button>
        <button type="button" onClick={pressing(copy)}>Copy link</button>
      </div>
      <p class="dim selectable" role="status">
        {copied.value.path === path && <Line as="span">{copied.value.message}</Line>}
      </p>
    </>
  );
}
