import type { JSX } from "preact";
import { OfflineArcade } from "../components/play/OfflineArcade.tsx";

export default function Offline(): JSX.Element {
  return <OfflineArcade />;
}
