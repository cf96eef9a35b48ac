import type { JSX } from "preact";
import { anySeed, type Session } from "../../client/session.ts";
import type { Settings } from "../../game/dials.ts";

export function Dials(
  { session, settings }: { session: Session; settings: Settings },
): JSX.Element {
  const reseed = (event: MouseEvent) => {
    session.customise(settings, anySeed());
    // After a click, Enter must start the round and not roll again.
    if (event.detail > 0) (event.target as HTMLElement).blur();
  };
  return (
    <div class="dials">
      {session.game.dials.map(({ id, label, unit = "", choices, min, max, step }) => {
        const value = settings[id];
        const onInput = (event: Event) =>
          session.customise({
            ...settings,
            [id]: Number((event.target as HTMLInputElement).value),
          });
        return (
          <label key={id}>
            {label} {!choices && <b>{value} {unit}</b>}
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
      <button type="button" onClick={reseed}>New seed</button>
    </div>
  );
}
