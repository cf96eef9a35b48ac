import type { JSX } from "preact";
import { PairPage, type PairProps } from "../components/games/firebreak/crew/PairPage.tsx";

export default function FirebreakPair(props: PairProps): JSX.Element {
  return <PairPage {...props} />;
}
