import type { JSX } from "preact";
import { GAMES } from "../../game/registry.ts";
import { timeText } from "../../protocol/calendar.ts";
import { adminPages } from "../../protocol/paths.ts";
import { Empty } from "../ui/Empty.tsx";
import { countText } from "../ui/format.ts";
import { StatusLine } from "../ui/StatusLine.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { Bars, type Series } from "./Bars.tsx";
import { Health, type HealthProps } from "./Health.tsx";
import { Levels, type ShownLevel } from "./Levels.tsx";
import {
  Action,
  HideAction,
  PlayerActions,
  PlayerName,
  PlayerState,
  RunLink,
  type ShownPlayer,
  type ShownRun,
} from "./parts.tsx";
import { LOG_WORDS, reasonsText } from "./words.ts";

interface ShownRoom {
  code: string;
  title: string;
  members: number;
  heats: number;
  usedAt: number;
}

export interface DashboardProps {
  /** A message that says what the last action did. */
  done?: string;
  health: HealthProps;
  /** What was searched for. Without it, `players` are those with the newest names. */
  find?: string;
  players: ShownPlayer[];
  reports: { counts: [string, number][]; player: ShownPlayer; run: ShownRun }[];
  /** The link that was looked up, if one was. */
  findLevel?: string;
  levels: ShownLevel[];
  /** The game whose levels are charted, if one is chosen. */
  game?: string;
  whole: Series;
  parts: Series[];
  rooms: Record<"active" | "idle", ShownRoom[]> & Record<"idleCount" | "idleDays", number>;
  log: {
    id: string;
    at: number;
    action: string;
    subject: string;
    by: string;
    player?: ShownPlayer;
  }[];
}

export function Dashboard(props: DashboardProps): JSX.Element {
  return (
    <main class="admin" data-keeps-place>
      <StatusLine text={props.done} />
      <div class="heading">
        <h1>Admin</h1>
        <Action action="close">Shut this page</Action>
      </div>
      <Health {...props.health} />
      <Reports {...props} />
      <Levels levels={props.levels} find={props.findLevel} />
      <Players {...props} />
      <Activity {...props} />
      <div class="games">
        <Rooms {...props} />
        <Log {...props} />
      </div>
    </main>
  );
}

function Reports({ reports }: DashboardProps): JSX.Element {
  return (
    <section class="card">
      <h2>Reported runs</h2>
      {reports.length === 0
        ? <Empty>None is open.</Empty>
        : <p class="dim">Each stays until you dismiss it or hide its run.</p>}
      <ul class="roster">
        {reports.map(({ counts, player, run }) => (
          <li key={run.id} data-report={run.id}>
            <div>
              <b>{reasonsText(counts)}</b>
              <p>
                <PlayerName player={player} /> <PlayerState player={player} />
              </p>
              <p>
                <RunLink run={run} />
              </p>
            </div>
            <div class="row">
              <HideAction run={run} />
              <PlayerActions player={player} />
              <Action action="dismiss" subject={run.id}>Dismiss</Action>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Players({ find, players }: DashboardProps): JSX.Element {
  return (
    <section class="card">
      <div class="heading">
        <h2>{find ? "Players found" : "Newest names"}</h2>
        <form class="row fields" action={adminPages.overview()}>
          <label>
            Name or tag <input name="find" type="text" autocomplete="off" dir="auto" value={find} />
          </label>
          <button type="submit">Find</button>
        </form>
      </div>
      {players.length === 0 && <Empty>{find ? "Nobody matches." : "None yet."}</Empty>}
      <ul class="roster scrolls">
        {players.map((player) => (
          <li key={player.id}>
            <div>
              <PlayerName player={player} /> <PlayerState player={player} />
            </div>
            <div class="row">
              <PlayerActions player={player} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Activity({ game, whole, parts }: DashboardProps): JSX.Element {
  const peak = (all: Series[]) =>
    Math.max(...all.flatMap(({ days }) => days.map(({ plays }) => plays)), 1);
  const tabs = [{ id: undefined, title: "All" }, ...GAMES].map(({ id, title }) => (
    { label: title, href: `${adminPages.overview({ game: id })}#play`, current: id === game }
  ));
  const { days } = whole;
  const [wholePeak, partsPeak] = [peak([whole]), peak(parts)];
  return (
    <section class="card" id="play">
      <div class="heading">
        <h2>Play in the last {days.length} days</h2>
        <Tabs label="Game" tabs={tabs} />
      </div>
      <Bars series={whole} max={wholePeak} />
      <div class="heading dim">
        <small>{days[0].date}</small>
        <small>
          <b class="plays">■</b> plays, at most {wholePeak} a day. <b class="players">■</b> players.
        </small>
        <small>Today</small>
      </div>
      <div class="levels">
        {parts.map((series) => <Bars key={series.label} series={series} max={partsPeak} />)}
      </div>
      <p class="dim">
        A play is a run that was saved. Days are UTC. Rooms add plays and no players. Bots’ runs are
        charted apart, under each game.
      </p>
    </section>
  );
}

function Rooms({ rooms: { active, idle, idleCount, idleDays } }: DashboardProps): JSX.Element {
  return (
    <section class="card">
      <h2>Latest rooms</h2>
      {active.length === 0 && <Empty>None is in use.</Empty>}
      <RoomRows rooms={active} />
      {idleCount > 0 && (
        <>
          <h3>{countText(idleCount, "idle room")}</h3>
          <p class="dim">
            Nobody has used these for {idleDays} days. They stay until you or a host remove them.
          </p>
          <RoomRows rooms={idle} />
        </>
      )}
    </section>
  );
}

function RoomRows({ rooms }: { rooms: ShownRoom[] }): JSX.Element {
  return (
    <ul class="roster scrolls">
      {rooms.map(({ code, title, members, heats, usedAt }) => (
        <li key={code} data-room={code}>
          <div>
            <bdi>{title}</bdi> <b class="code">{code}</b>
            <p class="dim">
              {countText(members, "member")}, {countText(heats, "heat")}, {timeText(usedAt)}
            </p>
          </div>
          <details>
            <summary>Remove</summary>
            <Action action="remove-room" subject={code}>Remove for good</Action>
          </details>
        </li>
      ))}
    </ul>
  );
}

function Log({ log }: DashboardProps): JSX.Element {
  return (
    <section class="card">
      <h2>Log</h2>
      <ul class="roster">
        {log.map(({ id, at, action, subject, by, player }) => (
          <li key={id}>
            <div>
              {LOG_WORDS[action] ?? action} {player ? <PlayerName player={player} /> : subject}{" "}
              <small class="dim">{timeText(at)}, by {by}</small>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
