import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { eachFrame } from "../../../client/browser.ts";
import { hasFailed, replayOf, type ShownRound, stillOf } from "../../../client/lab/flights.ts";
import { type Code, explainedText } from "../../../client/pilot/languages.ts";
import type { Sandbox } from "../../../client/pilot/sandbox.ts";
import { runTask } from "../../../client/rooms/class/task-runs.ts";
import { findGame, idOf } from "../../../game/registry.ts";
import { lessonOf } from "../../../protocol/lessons/of-task.ts";
import { messageOf } from "../../../protocol/problem.ts";
import type { TaskView } from "../../../protocol/tasks.ts";
import { resultText } from "../../lab/words.ts";

interface Watched {
  shown: ShownRound;
  /** What came of the run, or that it is under way. */
  verdict?: string;
  passed?: boolean;
}

/** Runs the code whenever it changes, and plays its first round that fails, or else its first. */
export function useTaskRun(sandbox: Sandbox, task: TaskView, code?: Code): Signal<Watched> {
  const game = findGame(task.game)!;
  const still = () => ({ shown: stillOf(game, lessonOf(task).rounds[0]) });
  const watched = useSignal<Watched>(useMemo(still, []));
  useEffect(() => {
    const stop = new AbortController();
    watched.value = { ...still(), verdict: code && "Running…" };
    if (!code) return;
    eachFrame((ms) => watched.peek().shown.playback.frame(ms), stop.signal);
    runTask(sandbox, task, code, stop.signal).then(
      ({ results, passed }) => {
        const result = (!passed && results.find(hasFailed)) || results[0];
        const { pilotError } = result.flown;
        const fault = pilotError ? explainedText(idOf(game), code, pilotError) : resultText(result);
        watched.value = {
          shown: replayOf(result),
          passed,
          verdict: passed ? "It passes." : `It does not pass. ${fault}`,
        };
      },
      (error) => stop.signal.aborted || (watched.value = { ...still(), verdict: messageOf(error) }),
    );
    return () => stop.abort();
  }, [task.task, code?.source, code?.language]);
  return watched;
}
