// Two firefighters at one keyboard, or on gamepads. It needs no network, and stores nothing.

import { useSignal } from "@preact/signals";
import { type Context, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { browser, keepOfflineCopy } from "../../../../client/browser.ts";
import { connectControls } from "../../../../client/play/connect.ts";
import { Session } from "../../../../client/play/session.ts";
import { CREW_GROUNDS, crewGround } from "../../../../game/firebreak/crew/grounds.ts";
import { CREW_RULES, pairGame, SECOND_SHIFT } from "../../../../game/firebreak/crew/mod.ts";
import type { CrewState } from "../../../../game/firebreak/crew/rules.ts";
import { firebreak } from "../../../../game/firebreak/mod.ts";
import { anySeed } from "../../../../game/random.ts";
import { pages } from "../../../../protocol/paths.ts";
import { About } from "../../../play/About.tsx";
import { MainButton, type PanelProps } from "../../../play/parts.tsx";
import { PlayScreen } from "../../../play/PlayScreen.tsx";
import { Line } from "../../../ui/Line.tsx";
import type { View } from "../../view.ts";
import { Saved, WhoDidWhat } from "./Report.tsx";
import { crewView } from "./view.tsx";

const MATES = [{ name: "Arrows", colour: 0 }, { name: "WASD", colour: 1 }];
/** The first gamepad stands for the letters, so that one pad and the arrows make two players. */
const SECOND_PLAYERS = /^(Key[WASD]|gamepad 0)$/;

const Choosing: Context<(mode: string) => void> = createContext<(mode: string) => void>(null!);

export interface PairProps {
  mode: string;
  seed: number;
}

/** The mode that a game page's address asks two to play, or undefined if it is for one. */
export function pairModeIn(game: string, query: URLSearchParams): string | undefined {
  return game === firebreak.id && query.has("crew") ? query.get("mode") ?? "" : undefined;
}

export function PairPage(first: PairProps): JSX.Element {
  const asked = useSignal(first);
  const view = useMemo(
    () => ({ ...crewView(pairGame(), MATES), zooms: false, looks: "forest crew pair" }) as View,
    [],
  );
  const session = useMemo(() => {
    const { mode } = crewGround(asked.value.mode) ?? CREW_GROUNDS[0];
    const setup = {
      mode,
      seed: asked.value.seed,
      rulesVersion: CREW_RULES,
      ranked: false,
      tickets: [],
      ghosts: [],
      notices: [],
    };
    const session = new Session(view, setup, browser);
    session.controls.route = (source, buttons) =>
      SECOND_PLAYERS.test(`${source}`) ? buttons << SECOND_SHIFT : buttons;
    return session;
  }, [asked.value]);
  useLayoutEffect(() => {
    const stop = new AbortController();
    connectControls(session, 0, stop.signal);
    session.phases.getReady();
    keepOfflineCopy();
    return () => stop.abort();
  }, [session]);
  const choose = (mode: string) => {
    history.replaceState(null, "", pages.play(view.game.id, { crew: 2, mode }));
    asked.value = { mode, seed: anySeed(Math.random) };
  };
  return (
    <Choosing.Provider value={choose}>
      <PlayScreen {...{ view, session, Ready, Result }} />
    </Choosing.Provider>
  );
}

function Grounds({ session: { course } }: Pick<PanelProps, "session">): JSX.Element {
  const choose = useContext(Choosing);
  return (
    <div class="row">
      <select
        aria-label="Ground"
        value={course.mode}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {CREW_GROUNDS.map(({ mode, name }) => <option key={mode} value={mode}>{name}</option>)}
      </select>
      <button type="button" onClick={() => choose(course.mode)}>Other fires</button>
    </div>
  );
}

function Ready({ view, session }: PanelProps): JSX.Element {
  return (
    <>
      <About>
        <h2 id="panel">Two at one keyboard</h2>
        <p>{view.aim}</p>
        <Line class="idea">{crewGround(session.course.mode)!.idea}</Line>
        <p class="dim">
          One walks with the arrows, and the other with W, A, S and D. Gamepads work too. You dig on
          the lit ground near a fire, and run everywhere else.
        </p>
        <p class="touch notice pending">
          This needs a keyboard or gamepads. On phones, use Play together.
        </p>
      </About>
      <div class="actions">
        <Grounds session={session} />
        <MainButton session={session} label="Start" clicked="confirm" />
        <nav class="row links" aria-label="Modes">
          <a href={pages.play(view.game.id)}>Play alone</a>
        </nav>
      </div>
    </>
  );
}

function Result({ view, session }: PanelProps): JSX.Element {
  const { state, outcome } = session.deal.value.live.play;
  return (
    <>
      <About>
        <Line as="h2" id="panel">{view.headline(state, outcome!)}</Line>
        <Saved state={state as CrewState} />
        <WhoDidWhat state={state as CrewState} mates={MATES} most={MATES.length} />
      </About>
      <div class="actions">
        <Grounds session={session} />
        <MainButton session={session} label="Play again" clicked="restart" />
      </div>
    </>
  );
}
