import { python } from "@codemirror/lang-python";
import type { JSX } from "preact";
import { PYTHON } from "../client/pilot/python/language.ts";
import { LabPage, type LabPageProps } from "../components/lab/LabPage.tsx";

export default function PythonLab(props: LabPageProps): JSX.Element {
  return <LabPage {...props} language={PYTHON} grammar={python()} />;
}
