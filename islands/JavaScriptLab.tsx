import { javascript } from "@codemirror/lang-javascript";
import type { JSX } from "preact";
import { JAVASCRIPT } from "../client/pilot/javascript/language.ts";
import { LabPage, type LabPageProps } from "../components/lab/LabPage.tsx";

export default function JavaScriptLab(props: LabPageProps): JSX.Element {
  return <LabPage {...props} language={JAVASCRIPT} grammar={javascript()} />;
}
