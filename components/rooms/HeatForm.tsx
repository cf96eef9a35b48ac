import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Orders } from "../../client/page/orders.ts";
import { readNumber, readSeconds, TIME_UNITS } from "../../client/page/typed.ts";
import { type Dial, snap } from "../../game/dials.ts";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { roomApi } from "../../protocol/paths.ts";

/** What a host can choose of one game. It is plain data, so that their page ships no rules. */
export interface GameOffer {
  id: string;
  title: string;
  courses: { mode: string; label: string; dials?: readonly Dial[] }[];
}

const LENGTH_ADVICE = `Give the length as a number. A heat lasts from ${ROOM_LIMITS.minSeconds} ` +
  `seconds to ${ROOM_LIMITS.maxSeconds / TIME_UNITS.weeks} weeks.`;
const STARTS = { now: "Now", held: "When I start it", timed: "At a set time" };

export function HeatForm(
  { code, games, orders }: { code: string; games: GameOffer[]; orders: Orders },
): JSX.Element {
  const chosen = useSignal<Record<string, string>>({ unit: `${TIME_UNITS.minutes}` });
  const game = games.find(({ id }) => id === chosen.value.game) ?? games[0];
  const { dials } = game.courses.find(({ mode }) => mode === chosen.value.mode) ?? {};
  const unit = Number(chosen.value.unit);
  const read = (form: EventTarget | null) =>
    Object.fromEntries(new FormData(form as HTMLFormElement)) as Record<string, string>;

  const add = (event: SubmitEvent) => {
    event.preventDefault();
    const { mode, length, start, time, ...typed } = read(event.currentTarget);
    const seconds = readSeconds(length, unit);
    if (!(seconds >= ROOM_LIMITS.minSeconds && seconds <= ROOM_LIMITS.maxSeconds)) {
      return orders.refuse(LENGTH_ADVICE);
    }
    const settings = dials &&
      Object.fromEntries(dials.map(({ id }) => [id, readNumber(typed[`dial-${id}`])]));
    const wrong = dials?.find((dial) => snap(dial, settings![dial.id]) !== settings![dial.id]);
    if (wrong) {
      const { label, min, max, step } = wrong;
      return orders.refuse(`${label} takes a number from ${min} to ${max}, in steps of ${step}.`);
    }
    const opensAt = start === "held" ? null : time && new Date(time).toISOString();
    const body = { game: game.id, mode, seconds, settings, opensAt };
    orders.send({ method: "POST", path: roomApi.heats(code), body, done: "The heat is added." });
  };
  return (
    <details data-writes>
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
          <input name="length" type="text" inputmode="decimal" required defaultValue="5" />
        </label>
        <Choice
          label="In"
          name="unit"
          options={Object.entries(TIME_UNITS).map(([name, s]) => [`${s}`, name])}
        />
        <Choice label="Opens" name="start" options={Object.entries(STARTS)} />
        {chosen.value.start === "timed" && (
          <label>
            At, by this device’s clock{" "}
            <input name="time" type="datetime-local" required max="9999-12-31T23:59" />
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
  const { id, label, unit, choices, min, max, initial } = dial;
  const name = `dial-${id}`;
  if (choices) {
    const options = choices.map((choice, i): [string, string] => [`${i}`, choice]);
    return <Choice {...{ label, name, options }} initial={`${initial}`} />;
  }
  return (
    <label>
      {label}, {min} to {max} {unit}
      <input name={name} type="text" required defaultValue={`${initial}`} />
    </label>
  );
}
