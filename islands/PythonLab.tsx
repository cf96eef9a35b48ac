import { python } from "@codemirror/lang-python";
import { LanguageSupport } from "@codemirror/language";
import type { JSX } from "preact";
import { LEFT_AFTER_RETURN } from "../client/lab/code-indent.ts";
import { PYTHON } from "../client/pilot/python/language.ts";
import { LabPage, type LabPageProps } from "../components/lab/LabPage.tsx";

export default function PythonLab(props: LabPageProps): JSX.Element {
  const { language, support } = python();
  return (
    <LabPage
      {...props}
      language={PYTHON}
      grammar={new LanguageSupport(language, [LEFT_AFTER_RETURN, support])}
    />
  );
}
