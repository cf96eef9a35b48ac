// Chooses and starts the next round among friends.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { RequestQueue } from "../../client/net/requests.ts";
import type { RoomSeat } from "../../client/rooms/room-seat.ts";
import { coursesOf, heatCourse } from "../../game/course.ts";
import { CREW_GROUNDS } from "../../game/firebreak/crew/grounds.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { GAMES } from "../../game/registry.ts";
import { isCrewHeat } from "../../protocol/heat-kinds.ts";
import type { NewRound } from "../../protocol/live.ts";
import { Line } from "../ui/Line.tsx";

/** A hand that is still on the keys when the result comes must not start the next round. */
const FOCUS_AFTER_MS = 1500;

const GROUPS: [label: string, rounds: (NewRound & { label: string })[]][] = [
  [
    "One crew, in Firebreak",
    CREW_GROUNDS.map(({ mode, name }) => ({
      game: firebreak.id,
      mode,
      crew: true,
      label: `Crew: ${name}`,
    })),
  ],
  ...GAMES.map((game): typeof GROUPS[number] => [
    `A race in ${game.title}`,
    coursesOf(game).filter(({ ranked }) => ranked).map((course) => ({
      game: game.id,
      mode: course.mode,
      label: `${game.title}: ${heatCourse(course).label}`,
    })),
  ]),
];

const keyOf = ({ game, mode, crew }: NewRound) => `${game} ${mode} ${!!crew}`;

export function NextRound({ seat, label }: { seat: RoomSeat; label: string }): JSX.Element {
  const { code, heats, friendly } = seat.watch.room.value;
  const requests = useMemo(() => new RequestQueue(seat.player.platform), []);
  const last = heats.at(-1);
  const usual: NewRound = last
    ? { game: last.game, mode: last.mode, settings: last.settings, crew: isCrewHeat(last) }
    : friendly!;
  const chosen = useSignal<string | undefined>(undefined);
  const listed = GROUPS.flatMap(([, rounds]) => rounds);
  const start = async () => {
    const { game, mode, settings, crew } = listed.find((each) => keyOf(each) === chosen.value) ??
      usual;
    await requests.send("POST /api/rooms/{code}/rounds", {
      code,
      body: { game, mode, settings, crew },
    }, "Starting…");
  };
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const timer = setTimeout(
      () =>
        document.activeElement?.matches("select, a, button") ||
        button.current!.focus({ preventScroll: true }),
      FOCUS_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, []);
  const status = requests.status.value;
  return (
    <div class="stack" data-writes>
      <select
        aria-label="What to play"
        value={chosen.value ?? keyOf(usual)}
        onChange={({ currentTarget }) => chosen.value = currentTarget.value}
      >
        {!listed.some((each) => keyOf(each) === keyOf(usual)) && (
          <option value={keyOf(usual)}>{last?.label ?? "What you were playing"}</option>
        )}
        {GROUPS.map(([group, rounds]) => (
          <optgroup key={group} label={group}>
            {rounds.map((round) => (
              <option key={keyOf(round)} value={keyOf(round)}>{round.label}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <button ref={button} type="button" class="primary" onClick={start}>{label}</button>
      <div role="status">
        {status && <Line class={status.isError ? "notice" : "dim"}>{status.text}</Line>}
      </div>
    </div>
  );
}
