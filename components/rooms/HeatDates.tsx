import type { JSX } from "preact";
import { stageOf } from "../../protocol/heats.ts";
import type { HeatPlan } from "../../protocol/rooms.ts";
import { LocalTime } from "../ui/LocalTime.tsx";

/** Whether a heat is to come, open or closed, with its date and time. */
export function HeatDates({ heat, now }: { heat: HeatPlan; now: number }): JSX.Element {
  const stage = stageOf(heat, now);
  if (!heat.opensAt) return <p key="held" class="when">To come, when the host starts it</p>;
  const close = <LocalTime time={heat.closesAt!} />;
  return (
    <p key={stage} class="when">
      {stage === "coming"
        ? (
          <>
            To come: <LocalTime time={heat.opensAt} /> to {close}
          </>
        )
        : <>{stage === "open" ? "Open until" : "Closed"} {close}</>}
    </p>
  );
}
