import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { crewView } from "../components/games/firebreak/crew/view.tsx";
import { ReplayPage } from "../components/play/ReplayPage.tsx";
import { CREW_RULES, crewGame } from "../game/firebreak/crew/mod.ts";
import type { PublicRun } from "../protocol/responses.ts";

/** A crew's whole round, which follows the hand whose run it is. */
export default function CrewReplay({ run }: { run: PublicRun }): JSX.Element {
  const { hand, hands = [] } = run.crew!;
  const view = useMemo(() => {
    const mates = hands.map(({ name }, colour) => ({ name, colour }));
    return crewView(crewGame(hands.map(({ inputs }) => inputs), hand), mates, hand);
  }, []);
  return <ReplayPage view={view} run={{ ...run, rulesVersion: CREW_RULES }} />;
}
