import type { JSX } from "preact";
import { hasFailed, type Result } from "../../client/lab/flights.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { kindOf } from "../../client/lab/tasks.ts";
import { type Ground, groundId } from "../../client/work/grounds.ts";
import { SKILLS } from "../../game/skill.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { valueText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";
import { medalOf, rankingText, resultText } from "./words.ts";

export function RoundsPanel({ lab }: { lab: Lab }): JSX.Element {
  const { results = [], lesson } = lab.trial.value ?? {};
  const kind = kindOf(lab.game, lab.kindOfGround.round);
  return (
    <>
      <div class="choices">
        <button type="button" onClick={() => lab.runOnLevels()}>Try every level</button>
        <button type="button" onClick={() => lab.runOnNewGrounds()}>
          Try {PILOT_LIMITS.rounds} new grounds
        </button>
      </div>
      {results.length === 0
        ? (
          <Line class="dim">
            New grounds are of the kind that is chosen, as a tournament’s are. Now that is {kind}.
          </Line>
        )
        : (
          <table class="rounds">
            {!lesson && <Line as="caption" class="dim">{rankingText(results[0])}</Line>}
            <thead>
              <tr>
                <th scope="col">Press one to watch it</th>
                <th scope="col">Yours</th>
                {!lesson &&
                  Object.keys(SKILLS).map((skill) => <th key={skill} scope="col">{skill}</th>)}
              </tr>
            </thead>
            <tbody>
              {results.map((result) => (
                <Row key={result.label} lab={lab} result={result} isLesson={!!lesson} />
              ))}
            </tbody>
          </table>
        )}
    </>
  );
}

function Row(
  { lab, result, isLesson }: { lab: Lab; result: Result; isLesson: boolean },
): JSX.Element {
  const { label, course: { rankings: [main] }, score, shipped } = result;
  const isShown = lab.shown.value.result === result;
  const isSame = (ground: Ground) => groundId(ground) === groundId(result);
  const isTask = lab.tasks.value.some(({ lesson, grounds }) => !lesson && isSame(grounds[0]));
  const canKeep = isShown && !isLesson && !isTask;
  const isKept = lab.log.kept.value.some(isSame);
  return (
    <tr data-round={hasFailed(result) ? "failed" : "scored"}>
      <th scope="row">
        <button type="button" aria-pressed={isShown} onClick={() => lab.show(result)}>
          {label}
        </button>
        {canKeep && (
          <button type="button" onClick={() => lab.keep(result)}>
            Keep this ground
          </button>
        )}
        {isKept && <small class="dim">Kept in the list at the top.</small>}
        {hasFailed(result) && <Line class="behind">{resultText(result)}</Line>}
      </th>
      <td>
        <Line as="span">
          {score ? valueText(main, score) : hasFailed(result) ? "–" : "✓"} {medalOf(result)}
        </Line>
      </td>
      {!isLesson &&
        Object.keys(SKILLS).map((skill, i) => (
          <td key={skill} class="dim">
            {shipped && (shipped[i] ? valueText(main, shipped[i]) : "–")}
          </td>
        ))}
    </tr>
  );
}
