import type { JSX } from "preact";
import type { TournamentRunner } from "../../../client/rooms/tournament.ts";
import type { BotHeatView } from "../../../protocol/rooms.ts";
import { Line } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";

export function RunTournament(
  { runner, heat }: { runner: TournamentRunner; heat: BotHeatView },
): JSX.Element {
  const progress = runner.progress.value;
  if (progress?.heat !== heat.heat) {
    return (
      <div class="stack tournament">
        <button
          type="button"
          class="primary"
          disabled={!!progress}
          onClick={() => runner.run(heat.heat)}
          data-writes
        >
          Run the tournament
        </button>
        <Line class="dim">
          {heat.roundsRun
            ? `${heat.roundsRun} of ${
              heat.handedIn * heat.rounds
            } rounds have been run, and this carries on from there.`
            : "This browser runs every bot, where their code can reach nothing."}
        </Line>
      </div>
    );
  }
  const { done, total, name } = progress;
  return (
    <div class="stack tournament">
      <progress aria-label="Rounds run" value={done} max={total} />
      <Line class="dim">
        {name
          ? (
            <>
              Round {Math.min(done + 1, total)} of {total}:{" "}
              <Name>{name}</Name>. Keep this page open.
            </>
          )
          : "Asking the server…"}
      </Line>
      <button type="button" onClick={() => runner.stop()}>Pause</button>
    </div>
  );
}
