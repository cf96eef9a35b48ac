// The open draft, played as anyone would play it. Nothing that happens here changes the level.

import { effect, untracked } from "@preact/signals";
import { createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { Editor } from "../../client/editor/editor.ts";
import { connectControls } from "../../client/play/connect.ts";
import { proofOf } from "../../game/proof.ts";
import { About, HowToPlay, Keys } from "../play/About.tsx";
import { MainButton, type PanelProps } from "../play/parts.tsx";
import { PlayScreen } from "../play/PlayScreen.tsx";
import { RaceResult, ScoreParts } from "../play/Result.tsx";
import { headlineOf } from "../play/verdict.ts";
import { Line } from "../ui/Line.tsx";

const Testing = createContext<Editor>(null!);

export function TestPlay({ editor, view, session }: PanelProps & { editor: Editor }): JSX.Element {
  useLayoutEffect(() => {
    const stop = new AbortController();
    connectControls(session, view.gamepadAction, stop.signal);
    // A run counts from its last tick, even if its result is never looked at.
    const stopJudging = effect(() => {
      const play = session.lastResult.value?.live.play;
      if (play?.outcome) untracked(() => editor.judge(play.inputs, play.outcome!));
    });
    return () => {
      stop.abort();
      stopJudging();
    };
  }, [session]);
  const tools = (
    <button type="button" onClick={() => editor.stopTest()}>
      Edit <kbd aria-hidden="true">T</kbd>
    </button>
  );
  return (
    <Testing.Provider value={editor}>
      <PlayScreen {...{ view, session, tools, Ready, Result }} />
    </Testing.Provider>
  );
}

function Ready({ view, session }: PanelProps): JSX.Element {
  return (
    <>
      <About>
        <h2 id="panel">Test play</h2>
        <p>{view.aim}</p>
        <HowToPlay view={view} session={session} />
      </About>
      <div class="actions">
        <Keys view={view} />
        <MainButton session={session} label="Start" clicked="confirm" />
      </div>
    </>
  );
}

function Result({ view, session }: PanelProps): JSX.Element {
  const editor = useContext(Testing);
  const { live: { play }, racers } = session.deal.value;
  const { score } = play.outcome!;
  const { shortfall } = useMemo(() => proofOf(play.game, editor.hand.level.value, play.outcome!), [
    play,
  ]);
  const share = () => {
    editor.panel.value = "Share";
    editor.stopTest();
  };
  return (
    <>
      <About>
        <Line as="h2" id="panel">{headlineOf(view, play)}</Line>
        {score && <ScoreParts course={session.course} score={score} />}
        {racers.map(({ ghost }) => <RaceResult key={ghost.runId} {...{ session, ghost, score }} />)}
        <Line class={shortfall ? "notice" : "notice good"}>
          {shortfall
            ? `You cannot share it with this run. ${shortfall}`
            : "This run proves the level. Your best one is kept."}
        </Line>
      </About>
      <div class="actions">
        {editor.proof.value?.score && (
          <button type="button" class="primary" onClick={share}>Share the level…</button>
        )}
        <button type="button" onClick={() => editor.stopTest()}>Back to editing</button>
        <MainButton session={session} label="Play again" clicked="restart" />
      </div>
    </>
  );
}
