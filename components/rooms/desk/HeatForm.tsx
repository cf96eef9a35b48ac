import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { browser } from "../../../client/browser.ts";
import type { RequestQueue } from "../../../client/net/requests.ts";
import { readNumber, readSeconds, TIME_UNITS } from "../../../client/page/typed.ts";
import { gameOfHeat } from "../../../client/rooms/lookups.ts";
import { type Dial, snap, spell } from "../../../game/dials.ts";
import { type Mode, readLevelId, sharedMode } from "../../../game/modes.ts";
import { anySeed } from "../../../game/random.ts";
import { lengthWarning, ROOM_LIMITS } from "../../../protocol/heats.ts";
import { pages } from "../../../protocol/paths.ts";
import { PILOT_LIMITS, USUAL_ROUNDS } from "../../../protocol/pilots.ts";
import type { CupHeat, NewHeat } from "../../../protocol/rooms.ts";
import { Choice, fieldsOf, type Option } from "../../ui/Choice.tsx";
import { Line } from "../../ui/Line.tsx";

/** What a host can choose of one game. It is plain data, so that their page ships no rules. */
export interface GameOffer {
  id: string;
  title: string;
  courses: { mode: string; label: string; isFixed: boolean; dials?: readonly Dial[] }[];
  /** Present for the game that crews play. */
  crewGrounds?: GameOffer["courses"];
}

/** A placeholder course. Choosing it asks for a level's link, which gives the real mode. */
export const SHARED_LEVEL: GameOffer["courses"][number] = {
  mode: "shared",
  label: "A shared level",
  isFixed: true,
};

export const LINK_ADVICE = "That is not a level’s link. Copy it from the level’s own page.";
const LENGTH_ADVICE = `Give the length as a number. A heat lasts from ${ROOM_LIMITS.minSeconds} ` +
  `seconds to ${ROOM_LIMITS.maxSeconds / TIME_UNITS.weeks} weeks.`;
const NO_TIME_IN_CUP = "A cup’s heats have no set times: they follow one another from when you " +
  "start the cup. Press “Add the heat” to keep this time, or set “Opens” to “Now”.";
const ROUND_CHOICES = Array.from(
  { length: PILOT_LIMITS.rounds },
  (_, i): Option => [`${i + 1}`, `${i + 1}`],
);
const PLAYERS: Option[] = [
  ["people", "People"],
  ["live", "A live race"],
  ["crew", "Live crews"],
  ["bots", "Their bots"],
];
/** A live heat closes when everyone has finished, so this is only a limit. */
const LIVE_SECONDS = 150;
const STARTS = { now: "Now", held: "When I start it", timed: "At a set time" };

interface HeatFormProps {
  code: string;
  games: GameOffer[];
  requests: RequestQueue;
  addToCup(heat: CupHeat): void;
}

/** Returns the heat that the form describes, or a message that says what is wrong with it. */
function heatFrom(
  typed: Record<string, string>,
  dials: readonly Dial[] | undefined,
  seed: number,
): CupHeat | string {
  const [crew, live] = [typed.by === "crew" || undefined, typed.by === "live" || undefined];
  const seconds = crew || live ? LIVE_SECONDS : readSeconds(typed.length, Number(typed.unit));
  if (!(seconds >= ROOM_LIMITS.minSeconds && seconds <= ROOM_LIMITS.maxSeconds)) {
    return LENGTH_ADVICE;
  }
  const settings = dials &&
    Object.fromEntries(dials.map(({ id }) => [id, readNumber(typed[`dial-${id}`])]));
  const wrong = dials?.find((dial) => snap(dial, settings![dial.id]) !== settings![dial.id]);
  if (wrong) {
    const { label, min, max, step } = wrong;
    return `${label} takes a number from ${min} to ${max}, in steps of ${step}.`;
  }
  const choices = { seed: typed.keep ? seed : undefined, practice: !!typed.practice || undefined };
  const levelId = readLevelId(typed.link ?? "");
  if (typed.mode === SHARED_LEVEL.mode && !levelId) return LINK_ADVICE;
  const mode = levelId ? sharedMode(levelId) : typed.mode as Mode;
  return { game: typed.game, mode, seconds, settings, live, crew, ...choices };
}

export function HeatForm({ code, games, requests, addToCup }: HeatFormProps): JSX.Element {
  const chosen = useSignal<Record<string, string>>({});
  /** The seed that the host tried last, and the game and mode that it was for. */
  const tried = useSignal<{ seed: number; of: string } | undefined>(undefined);
  const isForCrews = chosen.value.by === "crew";
  const isLive = isForCrews || chosen.value.by === "live";
  const offered = games.filter(({ crewGrounds }) => crewGrounds || !isForCrews);
  const game = offered.find(({ id }) => id === chosen.value.game) ?? offered[0];
  const courses = isForCrews ? game.crewGrounds! : [...game.courses, SHARED_LEVEL];
  const { mode, dials, isFixed } = courses.find(({ mode }) => mode === chosen.value.mode) ??
    courses[0];
  const course = `${game.id} ${mode}`;
  const isForBots = chosen.value.by === "bots";

  const withHeat = async (form: EventTarget | null, then: (heat: CupHeat) => void) => {
    const heat = heatFrom(fieldsOf(form), dials, tried.value?.seed ?? 0);
    if (typeof heat === "string") requests.refuse(heat);
    else then({ ...heat, game: await gameOfHeat(browser, heat) });
  };
  const isMeant = (heat: CupHeat) =>
    !lengthWarning(heat) || confirm(`${lengthWarning(heat)} Go on?`);
  const add = (event: SubmitEvent) => {
    event.preventDefault();
    const { start, time, rounds } = fieldsOf(event.currentTarget);
    const opensAt = start === "held" ? null : time && new Date(time).toISOString();
    withHeat(event.currentTarget, (heat) => {
      if (!rounds && !isMeant(heat)) return;
      const bots: Partial<NewHeat> = rounds ? { bots: true, rounds: Number(rounds) } : {};
      requests.send(
        "POST /api/rooms/{code}/heats",
        { code, body: { ...heat, ...bots, opensAt } },
        "The heat is added.",
      );
    });
  };
  const tryGround = ({ game, mode, settings, crew }: CupHeat) => {
    const seed = isFixed ? undefined : anySeed(Math.random);
    const spelt = dials?.map((dial) => [dial.id, spell(dial, settings![dial.id])]) ?? [];
    tried.value = seed === undefined ? undefined : { seed, of: course };
    open(
      pages.play(game, { mode, seed, crew: crew ? 2 : undefined, ...Object.fromEntries(spelt) }),
    );
  };
  const putInCup = (heat: CupHeat) => {
    if (chosen.value.start === "timed") return requests.refuse(NO_TIME_IN_CUP);
    if (!isMeant(heat)) return;
    addToCup(heat);
    tried.value = undefined;
  };
  return (
    <details data-writes>
      <summary>Choose a heat yourself, or build a cup or a bot tournament, or play live</summary>
      <form
        class="row fields"
        onSubmit={add}
        onChange={(event) => chosen.value = fieldsOf(event.currentTarget)}
      >
        <Choice
          label="Played by"
          name="by"
          options={PLAYERS}
        />
        {isForBots && (
          <Choice
            label="Rounds"
            name="rounds"
            options={ROUND_CHOICES}
            initial={`${USUAL_ROUNDS}`}
          />
        )}
        <Choice label="Game" name="game" options={offered.map(({ id, title }) => [id, title])} />
        <Choice
          label="Ground"
          name="mode"
          options={courses.map(({ mode, label }) => [mode, label])}
        />
        {mode === SHARED_LEVEL.mode && (
          <label class="row">
            Its link <input name="link" type="text" required autocomplete="off" />
          </label>
        )}
        {dials?.map((dial) => <DialField key={game.id + dial.id} dial={dial} />)}
        <p class="row">
          <button
            type="button"
            onClick={({ currentTarget: { form } }) => withHeat(form, tryGround)}
          >
            <Line as="span">
              {isFixed
                ? "Try it"
                : tried.value?.of === course
                ? "Try another ground"
                : "Try a ground"}
            </Line>
          </button>
        </p>
        {isForBots && isFixed && (
          <p class="row dim">
            Each round gives this level a new seed, but a bot can be written for its layout. New
            ground is a harder test.
          </p>
        )}
        {tried.value?.of === course && !isForBots && (
          <label class="row tick">
            <input name="keep" type="checkbox" /> Keep the ground that I tried last
          </label>
        )}
        {!isLive && (
          <>
            <label>
              Length
              <input name="length" type="text" inputmode="decimal" required defaultValue="5" />
            </label>
            <Choice
              label="In"
              name="unit"
              options={Object.entries(TIME_UNITS).map(([name, s]) => [`${s}`, name])}
              initial={`${TIME_UNITS.minutes}`}
            />
          </>
        )}
        <Choice label="Opens" name="start" options={Object.entries(STARTS)} />
        {chosen.value.start === "timed" && (
          <label>
            At, by this device’s clock{" "}
            <input name="time" type="datetime-local" required max="9999-12-31T23:59" />
          </label>
        )}
        <label class="row tick">
          <input name="practice" type="checkbox" /> For practice: it gives no points
        </label>
        <button type="submit">Add the heat</button>
        {!isForBots && (
          <button
            type="button"
            onClick={({ currentTarget: { form } }) => withHeat(form, putInCup)}
          >
            Put it in a cup
          </button>
        )}
      </form>
    </details>
  );
}

function DialField({ dial }: { dial: Dial }): JSX.Element {
  const { id, label, unit, choices, min, max, initial } = dial;
  const name = `dial-${id}`;
  if (choices) {
    const options = choices.map((choice, i): Option => [`${i}`, choice]);
    return <Choice {...{ label, name, options }} initial={`${initial}`} />;
  }
  return (
    <label>
      {label}, {min} to {max} {unit}
      <input name={name} type="text" required defaultValue={`${initial}`} />
    </label>
  );
}
