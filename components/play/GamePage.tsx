import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { browserSession, connect } from "../../client/play/connect.ts";
import type { Setup } from "../../client/play/setup.ts";
import type { View } from "../games/view.ts";
import { PlayScreen } from "./PlayScreen.tsx";
import { Ready } from "./Ready.tsx";
import { Result } from "./Result.tsx";

export function GamePage({ view, setup }: { view: View; setup: Setup }): JSX.Element {
  const session = useMemo(() => browserSession(view, setup), []);
  useLayoutEffect(() => connect(session, view.gamepadAction), []);
  // A friend's link may be the first that somebody sees of the game.
  const isLearning = session.ranked && !session.ranked.best;
  return <PlayScreen {...{ view, session, Ready, Result, isLearning }} />;
}
