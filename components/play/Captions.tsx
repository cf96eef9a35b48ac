// The strip above the stage. It has room of its own, so that it never hides the action.

import type { JSX } from "preact";
import type { Racer } from "../../client/play/ghost-race.ts";
import { measureText, nameWithin } from "../ui/format.ts";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";
import { useBeat } from "./moments.ts";
import type { PanelProps } from "./parts.tsx";
import { leadOf, withTieBreak } from "./verdict.ts";

export function Captions(
  { view, session, isLearning }: PanelProps & { isLearning?: boolean },
): JSX.Element {
  const { live: { play, time }, racers } = session.deal.value;
  const beat = useBeat(time);
  if (play.outcome) return <div class="captions" />;
  const alert = view.alert(play.state);
  const coached = session.course.coached && (isLearning || racers.length === 0);
  return (
    <div class="captions">
      {alert && <Line class="behind alert">{alert}</Line>}
      {view.isLost?.(play.state) && (
        <button
          type="button"
          onClick={() => session.onCommand("restart")}
        >
          Restart <kbd aria-hidden="true">R</kbd>
        </button>
      )}
      {!alert && coached && <Line>{view.coach(play.state)}</Line>}
      {!coached &&
        racers.map((racer) => (
          <RaceCaption key={racer.ghost.runId} {...{ view, session, racer, beat }} />
        ))}
      {(!session.ranked || session.obstacle) && <p class="dim">Unranked</p>}
    </div>
  );
}

interface RaceCaptionProps extends PanelProps {
  racer: Racer;
  /** Makes the caption render again on each beat, since states change in place. */
  beat: number;
}

/** Says who leads a race, by the same ranking that will decide it. */
function RaceCaption({ view, session, racer }: RaceCaptionProps): JSX.Element {
  const { live, racers } = session.deal.value;
  const { by } = session.ghostRace;
  const { name, own, score } = racer.ghost;
  const lead = leadOf(view, withTieBreak(session.course, by), live.play.state, racer.play.state);
  // The player is the subject of each line, so that "behind" is never read as said of the ghost.
  const who = racers.length > 1 &&
    <bdi {...!own && UNTRANSLATED}>{own ? "your best" : nameWithin(name)}</bdi>;
  if (!lead) return <Line class="cold">To beat: {measureText(by, score)} {who}</Line>;
  if (lead.amount === 0) return <Line data-lead="level">Level with {who || "the ghost"}</Line>;
  const standing = lead.amount > 0 ? "ahead" : "behind";
  return (
    <p key={`${standing} ${lead.isTieBreak}`} class={standing} data-lead={standing}>
      <span {...UNTRANSLATED}>{`${Math.abs(lead.amount)} ${lead.unit}`}</span> {standing}
      {who && [lead.amount > 0 ? " of " : " ", who]}
      {lead.isTieBreak && ", on the tie-break"}
    </p>
  );
}
