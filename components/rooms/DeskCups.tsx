// Cups of the host's own: those that are saved, and the one that is being built.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Order, Orders } from "../../client/page/orders.ts";
import type { RoomWatch } from "../../client/rooms/room-watch.ts";
import { BREAK_MS, isCupUnderWay, ROOM_LIMITS } from "../../protocol/heats.ts";
import { roomApi } from "../../protocol/paths.ts";
import type { CupHeat, CupToSave, NewCup, SavedCup } from "../../protocol/rooms.ts";
import { countText, spanText } from "../format.ts";
import { Line } from "../Line.tsx";
import { type GameOffer, HeatForm, SHARED_LEVEL } from "./HeatForm.tsx";
import { Name } from "./parts.tsx";

const NO_DRAFT: CupToSave = { title: "", heats: [] };

interface CupsProps {
  code: string;
  games: GameOffer[];
  orders: Orders;
  draft: Signal<CupToSave>;
  canStart: boolean;
}

export function cupOrder(code: string, body: NewCup): Order {
  return { method: "POST", path: roomApi.cup(code), body, done: "The cup has begun." };
}

/** A level's ground is the same every time. */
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
  { watch, games, orders }: { watch: RoomWatch; games: GameOffer[]; orders: Orders },
): JSX.Element {
  const { code, heats, savedCups = [] } = watch.room.value;
  const draft = useSignal(NO_DRAFT);
  const props = { code, games, orders, draft, canStart: !isCupUnderWay(heats, watch.now.value) };
  const addToCup = (heat: CupHeat) => {
    if (draft.value.heats.length === ROOM_LIMITS.heatsInCup) {
      return orders.refuse(`A cup can have ${ROOM_LIMITS.heatsInCup} heats. Take one out first.`);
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
      <HeatForm {...{ code, games, orders, addToCup }} />
      {draft.value.heats.length > 0 && <Draft {...props} />}
    </>
  );
}

function Saved(
  { code, games, orders, draft, canStart, cup: { id, title, heats } }: CupsProps & {
    cup: SavedCup;
  },
): JSX.Element {
  const start = (heats: CupHeat[]) => orders.send(cupOrder(code, { title, heats }));
  const forget = () =>
    confirm(`Forget ${title}? The results that it has had stay.`) &&
    orders.send({
      method: "DELETE",
      path: roomApi.savedCup(code, id),
      done: `${title} is forgotten.`,
    });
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

function Draft({ code, orders, draft, canStart, games }: CupsProps): JSX.Element {
  const { title, heats } = draft.value;
  const setHeats = (heats: CupHeat[]) => draft.value = { title, heats };
  const save = async (event: SubmitEvent) => {
    event.preventDefault();
    const path = roomApi.savedCups(code);
    const send = (replace: boolean) =>
      orders.send({
        method: "POST",
        path,
        body: { title, heats, replace },
        done: "The cup is saved.",
      });
    const mayReplace = () =>
      orders.report.value?.code === "name-taken" &&
      confirm(`${orders.report.value.text} Replace it with this one?`);
    if (await send(false) || (mayReplace() && await send(true))) draft.value = NO_DRAFT;
  };
  // The draft stays, so that it can still be saved.
  const start = () => orders.send(cupOrder(code, draft.value));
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
