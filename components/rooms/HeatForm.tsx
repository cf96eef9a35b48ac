import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Orders } from "../../client/page/orders.ts";
import type { Dial } from "../../game/dials.ts";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { roomApi } from "../../protocol/paths.ts";

/** What a host can choose of one game. It is plain data, so that their page ships no rules. */
export interface GameOffer {
  id: string;
  title: string;
  courses: { mode: string; label: string; dials?: readonly Dial[] }[];
}

const UNITS = { minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 };
const STARTS = { now: "Now", held: "When I start it", timed: "At a set time" };

export function HeatForm(
  { code, games, orders }: { code: string; games: GameOffer[]; orders: Orders },
): JSX.Element {
  const chosen = useSignal<Record<string, string>>({ unit: `${UNITS.minutes}` });
  const game = games.find(({ id }) => id === chosen.value.game) ?? games[0];
  const { dials } = game.courses.find(({ mode }) => mode === chosen.value.mode) ?? {};
  const unit = Number(chosen.value.unit);
  const read = (form: EventTarget | null) =>
    Object.fromEntries(new FormData(form as HTMLFormElement)) as Record<string, string>;

  const add = (event: SubmitEvent) => {
    event.preventDefault();
    const { mode, length, start, time, ...typed } = read(event.currentTarget);
    orders.send("POST", roomApi.heats(code), {
      game: game.id,
      mode,
      seconds: Math.round(Number(length) * unit),
      settings: dials &&
        Object.fromEntries(dials.map(({ id }) => [id, Number(typed[`dial-${id}`])])),
      opensAt: start === "held" ? null : time && new Date(time).toISOString(),
    });
  };
  return (
    <details>
      <summary>Choose a heat yourself</summary>
      <form
        class="fields"
        onSubmit={add}
        onChange={(event) => chosen.value = read(event.currentTarget)}
      >
        <Choice label="Game" name="game" options={games.map(({ id, title }) => [id, title])} />
        <Choice
          label="Ground"
          name="mode"
          options={game.courses.map(({ mode, label }) => [mode, label])}
        />
        {dials?.map((dial) => <DialField key={game.id + dial.id} dial={dial} />)}
        <label>
          Length
          <input
            name="length"
            type="number"
            required
            step="any"
            min={Math.ceil(100 * ROOM_LIMITS.minSeconds / unit) / 100}
            max={ROOM_LIMITS.maxSeconds / unit}
            defaultValue="5"
          />
        </label>
        <Choice
          label="In"
          name="unit"
          options={Object.entries(UNITS).map(([name, s]) => [`${s}`, name])}
        />
        <Choice label="Opens" name="start" options={Object.entries(STARTS)} />
        {chosen.value.start === "timed" && (
          <label>
            At, by this device’s clock <input name="time" type="datetime-local" required />
          </label>
        )}
        <button type="submit">Add the heat</button>
      </form>
    </details>
  );
}

interface ChoiceProps {
  label: string;
  name: string;
  options: [value: string, text: string][];
  initial?: string;
}

function Choice({ label, name, options, initial }: ChoiceProps): JSX.Element {
  return (
    <label>
      {label}
      <select name={name}>
        {options.map(([value, text]) => (
          <option key={value} value={value} {...{ defaultSelected: value === initial }}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function DialField({ dial }: { dial: Dial }): JSX.Element {
  const { id, label, unit, choices, min, max, step, initial } = dial;
  const name = `dial-${id}`;
  if (choices) {
    const options = choices.map((choice, i): [string, string] => [`${i}`, choice]);
    return <Choice {...{ label, name, options }} initial={`${initial}`} />;
  }
  return (
    <label>
      {unit ? `${label}, ${unit}` : label}
      <input type="number" required defaultValue={`${initial}`} {...{ name, min, max, step }} />
    </label>
  );
}
