import type { JSX } from "preact";
import { LabPage, type LabPageProps } from "../components/lab/LabPage.tsx";

export default function BotLab(props: LabPageProps): JSX.Element {
  return <LabPage {...props} />;
}
