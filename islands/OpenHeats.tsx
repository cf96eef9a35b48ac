import type { JSX } from "preact";
import { HeatClock, type RoomProps, useRoom } from "../components/rooms/parts.tsx";
import { Line } from "../components/ui/Line.tsx";
import { heatsAt } from "../protocol/heats.ts";
import { roomPages } from "../protocol/paths.ts";

/** Tells a member who is reading the results of each heat that is open. */
export default function OpenHeats(props: RoomProps): JSX.Element {
  const watch = useRoom(props, "member");
  const { code, heats } = watch.room.value;
  return (
    <div class="faults" role="status">
      {!watch.gone.value &&
        heatsAt(heats, watch.now.value, "open").slice(-3).map((heat) => (
          <p key={heat.heat} class="notice good heading">
            <Line as="span">Heat {heat.heat} is open.</Line>
            <HeatClock watch={watch} heat={heat} />
            <a class="button primary" href={`${roomPages.play(code)}#heat-${heat.heat}`}>Play</a>
          </p>
        ))}
    </div>
  );
}
