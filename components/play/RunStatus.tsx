// What has become of the run that was just played.

import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../../client/play/session.ts";
import { waitingText } from "../player/OutboxStatus.tsx";
import { OBSTACLES, refusalText, unrankedText } from "../player/reasons.ts";
import { Line } from "../ui/Line.tsx";
import { receiptText } from "./receipt-text.ts";
import { isIdle } from "./verdict.ts";

interface Report {
  state: string;
  tone?: string;
  words: ComponentChildren;
}

export function RunStatus({ session }: { session: Session }): JSX.Element {
  const { state, tone, words } = reportOn(session);
  return (
    <div class="run-status" role="status" data-outbox={state}>
      <Line class={tone}>{words}</Line>
    </div>
  );
}

function reportOn({ deal, course }: Session): Report {
  const { tracked, obstacle, date, live } = deal.value;
  if (obstacle) {
    return { state: "unranked", tone: "notice", words: `Not saved: ${OBSTACLES[obstacle]}` };
  }
  if (!tracked) {
    return { state: "unranked", tone: "dim", words: `Not saved. ${unrankedText(course, date)}` };
  }
  const status = tracked.status.value;
  switch (status.is) {
    case "sending":
      return { state: status.is, words: "Sending…" };
    case "waiting":
      return {
        state: status.is,
        tone: "notice pending",
        words: `Not saved yet. ${waitingText([tracked])}`,
      };
    case "refused":
      return {
        state: status.is,
        tone: "notice",
        words: `Not saved: ${refusalText(status.code, tracked.claims)}`,
      };
    case "saved": {
      const { headline, detail } = receiptText(course, status.receipt, isIdle(live.play));
      const more = tracked.claims.unranked ? "An unranked race goes on no board." : detail;
      const words = [<b key="headline">{headline}</b>, ` ${more}`];
      return { state: status.receipt.listed || tracked.claims.room ? "saved" : "unlisted", words };
    }
  }
}
