import type { JSX } from "preact";
import { hasFailed, passes } from "../../client/lab/flights.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { Line } from "../ui/Line.tsx";
import { resultText, tallyText } from "./words.ts";

/** The result of the last press of Run. It shows at once, while the round is still playing. */
export function Verdict({ lab }: { lab: Lab }): JSX.Element {
  const trial = lab.trial.value;
  if (lab.isLoading.value && lab.language.id === "python") return <Loading lab={lab} />;
  if (!trial) return <p class="dim">Change the code, and press Run.</p>;
  const { results, size, lesson, stage } = trial;
  if (stage !== "over") {
    const count = size > 1 ? `: ${results.length} of ${size}` : "";
    const words = {
      running: `Running${count}…`,
      stopped: "Stopped.",
      unable: "It could not be run.",
    };
    return <Line class="dim">{words[stage]}</Line>;
  }
  const failed = results.find(hasFailed);
  if (!lesson && size > 1) {
    return <Line class="notice pending" data-verdict="many">{tallyText(trial)}</Line>;
  }
  if (!lesson || !passes(lesson, results)) {
    const result = failed ?? results[0];
    const tally = lesson?.enough &&
      `It landed ${
        results.filter((each) => !hasFailed(each)).length
      } of ${size}, and needs ${lesson.enough}.`;
    const lead = [lesson && "Not yet.", tally, (!lesson || size > 1) && `${result.label}.`].filter(
      Boolean,
    ).join(" ");
    return (
      <Line class={failed ? "notice" : "notice good"} data-verdict={failed ? "failed" : "scored"}>
        {lead} {resultText(result)}
      </Line>
    );
  }
  const [tasks, task] = [lab.tasks.value, lab.task.value];
  const next = tasks[tasks.indexOf(task) + 1];
  const hasNext = !!next.lesson && next.group === task.group;
  const last = task.set
    ? "That was the last task. If a tournament is open, it is under Hand in."
    : "That was the last lesson. Under Rounds, try every level.";
  return (
    <div class="notice good heading" data-verdict="passed">
      <Line>
        <b>Passed!</b> {!hasNext && last}
      </Line>
      {hasNext && (
        <button type="button" onClick={() => lab.choose(next.id)}>
          {next.set && !next.set.lesson ? "Next task" : "Next lesson"}
        </button>
      )}
    </div>
  );
}

function Loading({ lab }: { lab: Lab }): JSX.Element {
  const share = lab.sandbox.supplies.progress.value;
  return (
    <label class="loading dim">
      <Line as="span">
        {share < 1 ? "Loading Python. You can type meanwhile." : "Starting Python…"}
      </Line>
      <progress max={1} value={0.9 * share} />
    </label>
  );
}
