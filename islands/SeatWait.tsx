import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { browser } from "../client/browser.ts";
import { isClaimAnswered } from "../client/rooms/lookups.ts";
import { UNTRANSLATED } from "../components/ui/Line.tsx";
import { roomPages } from "../protocol/paths.ts";
import type { Claim } from "../protocol/rooms.ts";

const ASK_MS = 2000;

/** Loads the room's page again once the host has answered. */
export default function SeatWait({ code, name, pin }: Claim & { code: string }): JSX.Element {
  useEffect(() => {
    const timer = setInterval(async () => {
      if (document.hidden || !await isClaimAnswered(browser, code)) return;
      location.replace(roomPages.play(code, { asked: "1" }));
    }, ASK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section class="card" role="status">
      <p>
        You have asked for the seat of{" "}
        <b>
          <bdi {...UNTRANSLATED}>{name}</bdi>
        </b>. Tell the host this number:
      </p>
      <b class="pass" data-pin {...UNTRANSLATED}>{pin}</b>
      <p class="dim">This page goes on by itself when they answer.</p>
    </section>
  );
}
