// What the lab and the editor say about where a player's work is.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { browser } from "../../client/browser.ts";
import { Saved } from "../../client/saved.ts";
import type { Owner } from "../../client/work/connect.ts";
import { Strays } from "../../client/work/strays.ts";
import type { Whereabouts, Work } from "../../client/work/work.ts";
import { partsOf } from "../../protocol/work-items.ts";
import { countText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";
import { Who } from "./Who.tsx";

const WHEREABOUTS: Record<Whereabouts, string> = {
  server: "Saved on the server",
  browser: "Only in this browser so far",
  nowhere: "Not saved anywhere yet",
};

export function whereaboutsText(work: Work): string {
  return WHEREABOUTS[work.whereabouts];
}

export function WorkNotices({ work, owner }: { work: Work; owner: Owner }): JSX.Element {
  const trouble = work.whereabouts !== "server" && work.trouble.value;
  return (
    <div class="work-notices">
      <Who owner={owner} next={location.pathname} />
      <StrayWork work={work} />
      {trouble && <Line class="notice">{trouble}</Line>}
      {work.whereabouts === "nowhere" && (
        <p class="notice" role="alert">
          This browser is full or keeps nothing. Keep this page open until your work is on the
          server, or download it.
        </p>
      )}
    </div>
  );
}

function StrayWork({ work }: { work: Work }): JSX.Element | null {
  const strays = useMemo(() => new Strays(new Saved(browser), work), []);
  const kinds = useSignal(useMemo(() => strays.items().map(([id]) => partsOf(id).kind), []));
  const nouns = { code: "pilot", draft: "draft", passed: "passed lesson", ground: "kept ground" };
  const found = Object.entries(nouns).flatMap(([kind, noun]) => {
    const { length } = kinds.value.filter((each) => each === kind);
    return length > 0 ? countText(length, noun) : [];
  });
  if (found.length === 0) return null;
  const answer = (isMine: boolean) => {
    kinds.value = [];
    if (isMine) strays.claim();
    else strays.decline();
  };
  return (
    <div class="notice pending" data-strays>
      <p>This browser has work from before: {found.join(", ")}. Is it yours?</p>
      <div class="choices">
        <button type="button" onClick={() => answer(true)}>Yes, it is mine</button>
        <button type="button" onClick={() => answer(false)}>No, leave it for its owner</button>
      </div>
    </div>
  );
}
