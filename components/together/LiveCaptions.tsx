// The strip above the stage in a live round.

import type { JSX } from "preact";
import type { World } from "../../client/together/worlds.ts";
import { toTicks } from "../../game/game.ts";
import { useBeat } from "../play/moments.ts";
import { Name } from "../rooms/parts.tsx";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";
import type { Shown } from "./LiveStage.tsx";
import { viewOf } from "./views.ts";

/** The strip has room for the lead over this many. */
const MOST_RIVALS = 2;
const HOW_TO_CALL = "Run to a mark. To call the others, press Space, or tap the forest.";
const CALL_TOLD_TICKS = toTicks(4);

export function LiveCaptions({ round, world }: Shown): JSX.Element {
  useBeat(round.tick);
  const view = viewOf(round, world);
  const { own, seat: { game }, phase: { value: phase } } = round;
  const { state, outcome } = world.play;
  const rivals = round.worlds.value.filter((other) => other !== world && other.from === world.from);
  const alert = !outcome && view.alert(state);
  if (round.line.cutOff.value && !(phase === "playing" && alert)) {
    return (
      <div class="captions">
        <p class="behind">
          No connection. {phase === "watching" ? "It" : "Play on: it"} catches up.
        </p>
      </div>
    );
  }
  const watched = world !== own && (game ? world.players[0].name : world.players[0].team);
  const result = own?.play.outcome && view.headline(own.play.state, own.play.outcome);
  return (
    <div class="captions">
      {phase === "ready" && <p>{view.aim}</p>}
      {phase === "playing" && (alert || !game) && (
        <Line class={alert ? "behind" : ""}>
          {alert || (state.tick < CALL_TOLD_TICKS ? HOW_TO_CALL : view.coach(state))}
        </Line>
      )}
      {phase === "playing" && game && !alert && rivals.length <= MOST_RIVALS &&
        rivals.map((rival) => leadOver({ round, world }, rival))}
      {phase === "watching" && (
        <Line>
          {result ? `${result}. ` : "This round began without you. "}
          {watched
            ? (
              <>
                Watching <Name>{watched}</Name>
              </>
            )
            : result && "Waiting for the others…"}
        </Line>
      )}
    </div>
  );
}

function leadOver(
  { round, world }: Shown,
  { key, play, players: [{ name }] }: World,
): JSX.Element | undefined {
  const by = world.game.mainRanking(round.seat.heat.mode);
  const lead = !play.outcome?.failure &&
    viewOf(round, world).lead(world.play.state, play.state, by);
  if (!lead || lead.amount === 0) return undefined;
  const standing = lead.amount > 0 ? "ahead" : "behind";
  return (
    <p key={key + standing} class={standing} data-lead={standing}>
      <span {...UNTRANSLATED}>{`${Math.abs(lead.amount)} ${lead.unit}`}</span> {standing}
      {lead.amount > 0 ? " of " : " "}
      <Name>{name}</Name>
    </p>
  );
}
