import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { RequestQueue } from "../../../client/net/requests.ts";
import { awaitsRun, hasPilots } from "../../../client/rooms/room-show.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import type { TournamentRunner } from "../../../client/rooms/tournament.ts";
import { DAY_MS } from "../../../protocol/calendar.ts";
import { isBotHeat, isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { closedHeats, heatsAt, isCupUnderWay, stageOf, timeOf } from "../../../protocol/heats.ts";
import { roomPages } from "../../../protocol/paths.ts";
import type { HeatChange, HeatView } from "../../../protocol/rooms.ts";
import { countText, spanText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { wordsOf } from "../heat-words.ts";
import { HeatDates } from "../HeatDates.tsx";
import { HeatClock } from "../parts.tsx";
import { RunTournament } from "./DeskBots.tsx";
import { startCup } from "./DeskCups.tsx";

/** The times that "Add" can add to a heat. It takes the first that is no longer than the heat. */
const EXTENSIONS: [ms: number, label: string][] = [
  [DAY_MS, "1 day"],
  [3_600_000, "1 hour"],
  [60_000, "1 min"],
];

const RECENT_HEATS = 2;

interface HeatsProps {
  watch: RoomWatch;
  requests: RequestQueue;
  runner: TournamentRunner;
}

export function DeskHeats({ watch, requests, runner }: HeatsProps): JSX.Element {
  const { code, heats } = watch.room.value;
  const now = watch.now.value;
  const isIdle = heatsAt(heats, now, "coming", "open").length === 0 && !heats.some(awaitsRun);
  const unrun = closedHeats(heats, now).filter(awaitsRun);
  const closed = closedHeats(heats, now).filter((heat) => !awaitsRun(heat)).reverse();
  const coming = heatsAt(heats, now, "coming")
    .sort((a, b) => timeOf(a.opensAt) - timeOf(b.opensAt) || 0);
  const current = [...unrun, ...heatsAt(heats, now, "open", "closing"), ...coming];
  const showsAll = useSignal(false);
  const shown = [...current, ...showsAll.value ? closed : closed.slice(0, RECENT_HEATS)];
  return (
    <>
      {heats.length > 0 && (
        <ol class="roster heats">
          {shown.map((heat) => <Heat key={heat.heat} {...{ watch, requests, runner, heat }} />)}
        </ol>
      )}
      {shown.length < heats.length && (
        <button type="button" onClick={() => showsAll.value = true}>
          <Line as="span">Show {countText(heats.length - shown.length, "earlier heat")}</Line>
        </button>
      )}
      {!isCupUnderWay(heats, now) && (
        <>
          <button
            type="button"
            class={isIdle ? "primary" : undefined}
            data-writes
            onClick={() => startCup(requests, code, {})}
          >
            Start a 20-minute cup
          </button>
          <p class="dim">Four heats that run by themselves, even if you close this page.</p>
        </>
      )}
    </>
  );
}

function Heat({ watch, requests, runner, heat }: HeatsProps & { heat: HeatView }): JSX.Element {
  const { code, heats, members } = watch.room.value;
  const stage = stageOf(heat, watch.now.value);
  const address = { code, heat: heat.heat };
  const change = (body: HeatChange, did: string, repeats?: boolean) =>
    requests.send(
      "PATCH /api/rooms/{code}/heats/{heat}",
      { ...address, body },
      `Heat ${heat.heat} ${did}.`,
      { repeats },
    );
  // The step is chosen once, so that repeated taps never grow it from minutes to hours.
  const [moreMs, more] = useMemo(
    () => EXTENSIONS.find(([ms]) => ms <= heat.seconds * 1000) ?? EXTENSIONS.at(-1)!,
    [],
  );
  const extend = () => change({ addSeconds: moreMs / 1000 }, `has ${more} more`, true);
  const end = () =>
    confirm(`End heat ${heat.heat} now? ${wordsOf(heat).ending}`) &&
    change({ state: "closed" }, "is ended");
  const start = () => {
    const isAlone = heatsAt(heats, watch.now.value, "open").length === 0;
    const question =
      "Another heat is open, and will stay so. Members are moved to this one. Start it?";
    if (isAlone || confirm(question)) change({ state: "open" }, "is open");
  };
  const cancel = () =>
    confirm(`Take heat ${heat.heat} off the list?`) &&
    requests.send(
      "DELETE /api/rooms/{code}/heats/{heat}",
      address,
      `Heat ${heat.heat} is off the list.`,
    );
  return (
    <li data-stage={stage}>
      <div>
        <b>{heat.heat}. {heat.label}</b>
        <p class="dim">
          <HeatClock watch={watch} heat={heat} />.{" "}
          <Line as="span">
            {stage === "coming"
              ? `Lasts ${spanText(heat.seconds * 1000)}`
              : wordsOf(heat).turnout(members)}
          </Line>
          {hasPilots(heat) && (
            <>
              . <a href={roomPages.bots(code, { heat: heat.heat })}>Their code and rounds</a>
            </>
          )}
        </p>
        {heat.opensAt && <HeatDates heat={heat} now={watch.now.value} />}
        {heat.warning && stage !== "closed" && <Line class="notice pending">{heat.warning}</Line>}
      </div>
      <span key={stage} class="row">
        {stage === "coming" && (
          <>
            <button type="button" onClick={start} data-writes>Start now</button>
            <button type="button" onClick={cancel} data-writes>Cancel</button>
          </>
        )}
        {stage === "open" && (
          <>
            {!isLiveHeat(heat) && (
              <button type="button" onClick={extend} data-writes data-repeats>Add {more}</button>
            )}
            <button type="button" onClick={end} data-writes>End</button>
          </>
        )}
        {stage === "closed" && (heat.finishers > 0
          ? <a href={roomPages.results(code, { heat: heat.heat })}>Results</a>
          : !hasPilots(heat) && <button type="button" onClick={cancel} data-writes>Remove</button>)}
      </span>
      {stage === "closed" && isBotHeat(heat) && awaitsRun(heat) && (
        <RunTournament runner={runner} heat={heat} />
      )}
    </li>
  );
}
