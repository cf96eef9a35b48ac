// Cups of the host's own: those that are saved, and the one that is being built.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RequestQueue } from "../../../client/net/requests.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import { BREAK_MS, isCupUnderWay, ROOM_LIMITS } from "../../../protocol/heats.ts";
import type { CupHeat, CupToSave, NewCup, SavedCup } from "../../../protocol/rooms.ts";
import { countText, spanText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";
import { type GameOffer, HeatForm, SHARED_LEVEL } from "./HeatForm.tsx";

const NO_DRAFT: CupToSave = { title: "", heats: [] };

interface CupsProps {
  code: string;
  games: GameOffer[];
  requests: RequestQueue;
  draft: Signal<CupToSave>;
  canStart: boolean;
}

export function startCup(requests: RequestQueue, code: string, body: NewCup): void {
  requests.send("POST /api/rooms/{code}/cup", { code, body }, "The cup has begun.");
}

/** Whether any heat gets a new ground each time. A level's ground never changes. */
export function hasNewGround(games: GameOffer[], heats: CupHeat[] = []): boolean {
  return heats.some((heat) => !offeredCourse(games, heat).isFixed);
}

function offeredCourse(
  games: GameOffer[],
  { game, mode }: CupHeat,
): GameOffer["courses"][number] & { title: string } {
  const { title, courses } = games.find(({ id }) => id === game)!;
  return { title, ...courses.find((course) => course.mode === mode) ?? SHARED_LEVEL };
}

function lengthText(heats: CupHeat[]): string {
  const ms = heats.reduce((sum, { seconds }) => sum + seconds * 1000 + BREAK_MS, -BREAK_MS);
  return `${countText(heats.length, "heat")}, ${spanText(ms)} in all`;
}

export function DeskCups(
  { watch, games, requests }: { watch: RoomWatch; games: GameOffer[]; requests: RequestQueue },
): JSX.Element {
  const { code, heats, savedCups = [] } = watch.room.value;
  const draft = useSignal(NO_DRAFT);
  const props = { code, games, requests, draft, canStart: !isCupUnderWay(heats, watch.now.value) };
  const addToCup = (heat: CupHeat) => {
    if (draft.value.heats.length === ROOM_LIMITS.heatsInCup) {
      return requests.refuse(`A cup can have ${ROOM_LIMITS.heatsInCup} heats. Take one out first.`);
    }
    draft.value = { ...draft.value, heats: [...draft.value.heats, heat] };
  };
  return (
    <>
      {savedCups.length > 0 && (
        <ul class="roster heats" aria-label="Saved cups">
          {savedCups.map((cup) => <Saved key={cup.id} {...props} cup={cup} />)}
        </ul>
      )}
      <HeatForm {...{ code, games, requests, addToCup }} />
      {draft.value.heats.length > 0 && <Draft {...props} />}
    </>
  );
}

function Saved(
  { code, games, requests, draft, canStart, cup: { id, title, heats } }: CupsProps & {
    cup: SavedCup;
  },
): JSX.Element {
  const start = (heats: CupHeat[]) => startCup(requests, code, { title, heats });
  const forget = () =>
    confirm(`Forget ${title}? The results that it has had stay.`) &&
    requests.send(
      "DELETE /api/rooms/{code}/saved-cups/{id}",
      { code, id },
      `${title} is forgotten.`,
    );
  return (
    <li>
      <div>
        <b>
          <Name>{title}</Name>
        </b>
        <Line class="dim">{lengthText(heats)}</Line>
      </div>
      <span class="row" data-writes>
        {canStart && (
          <button
            type="button"
            onClick={() => start(heats.map(({ seed: _, ...heat }) => heat))}
          >
            <Line as="span">{hasNewGround(games, heats) ? "Start on new ground" : "Start"}</Line>
          </button>
        )}
        {canStart && heats.some(({ seed }) => seed !== undefined) && (
          <button
            type="button"
            onClick={() => start(heats)}
          >
            Start on the kept ground
          </button>
        )}
        <button type="button" onClick={() => draft.value = { title, heats }}>Change</button>
        <button type="button" onClick={forget}>Forget</button>
      </span>
    </li>
  );
}

function Draft({ code, requests, draft, canStart, games }: CupsProps): JSX.Element {
  const { title, heats } = draft.value;
  const setHeats = (heats: CupHeat[]) => draft.value = { title, heats };
  const save = async (event: SubmitEvent) => {
    event.preventDefault();
    const send = (replace: boolean) =>
      requests.send(
        "POST /api/rooms/{code}/saved-cups",
        { code, body: { title, heats, replace } },
        "The cup is saved.",
      );
    const mayReplace = () =>
      requests.status.value?.code === "name-taken" &&
      confirm(`${requests.status.value.text} Replace it with this one?`);
    if (await send(false) || (mayReplace() && await send(true))) draft.value = NO_DRAFT;
  };
  // The draft stays, so that it can still be saved.
  const start = () => startCup(requests, code, draft.value);
  return (
    <form class="stack" onSubmit={save} data-writes>
      <Line as="h3">Your cup: {lengthText(heats)}</Line>
      <ol class="roster heats">
        {heats.map((heat, i) => (
          <li key={i}>
            <div>
              <Line>{i + 1}. {heatText(games, heat)}</Line>
            </div>
            <span class="row">
              {i > 0 && (
                <button
                  type="button"
                  onClick={() => setHeats(heats.toSpliced(i - 1, 2, heat, heats[i - 1]))}
                >
                  Earlier
                </button>
              )}
              <button type="button" onClick={() => setHeats(heats.toSpliced(i, 1))}>
                Take out
              </button>
            </span>
          </li>
        ))}
      </ol>
      <div class="row fields">
        <label>
          The cup’s name
          <input
            type="text"
            dir="auto"
            required
            value={title}
            onInput={(event) => draft.value = { heats, title: event.currentTarget.value }}
          />
        </label>
        <button type="submit">Save the cup</button>
        {canStart && <button type="button" class="primary" onClick={start}>Start this cup</button>}
      </div>
    </form>
  );
}

function heatText(games: GameOffer[], heat: CupHeat): string {
  const { seconds, seed, practice } = heat;
  const { title, label } = offeredCourse(games, heat);
  const ground = seed === undefined ? label : `${label}, kept`;
  return `${title}: ${ground}, ${spanText(seconds * 1000)}${practice ? ", for practice" : ""}`;
}
