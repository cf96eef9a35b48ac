import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { share } from "../../client/page/share.ts";
import { roundPath } from "../../client/play/round-path.ts";
import { receiptOf } from "../../client/play/session.ts";
import { pages } from "../../protocol/paths.ts";
import { measureText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";
import type { PanelProps } from "./parts.tsx";
import { shareText } from "./share-text.ts";

const NOT_IN_LINK = "Your run is not saved yet, so the link has this ground and no ghost of you.";

/** Shares a result. After a win over another player's ghost, it asks to be sent back to them. */
export function ShareButton({ view, session }: PanelProps): JSX.Element {
  const { course, ghostRace } = session;
  const deal = session.deal.value;
  const status = deal.tracked?.status.value.is;
  const { runId, score, rivals } = receiptOf(deal) ?? {};
  const beaten = deal.racers.find(({ ghost }) =>
    rivals?.includes(ghost.runId) && ghostRace.verdict(score, ghost) === "won"
  );
  // What was said of a link goes when the run is saved, and there is a better link.
  const shared = useSignal<Record<string, string>>({});
  // A saved run is shared as a ghost, and any other as the round that it was played on.
  const by = ghostRace.by === course.rankings[0] ? undefined : ghostRace.by.id;
  const path = runId
    ? pages.play(course.game.id, { ghost: runId, by })
    : roundPath(course, deal.round, deal.date);
  const send = async () => {
    session.sendName();
    const text = shareText(view, course, deal);
    // They may have done better since they sent their link, so it names the run that was beaten.
    const dare = beaten &&
      `I beat your ${measureText(ghostRace.by, beaten.ghost.score)}. Your turn!`;
    const said = await share(dare ? `${dare}\n${text}` : text, path);
    shared.value = { [path]: status === "waiting" ? `${said} ${NOT_IN_LINK}`.trim() : said };
  };
  return (
    <>
      <button
        type="button"
        class={beaten ? "answer" : ""}
        disabled={status === "sending"}
        onClick={send}
      >
        <Line as="span">{beaten ? "Send it back" : "Share"}</Line>
      </button>
      <p class="dim selectable" role="status">
        {shared.value[path] && <Line as="span">{shared.value[path]}</Line>}
      </p>
    </>
  );
}
