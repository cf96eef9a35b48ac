import type { JSX } from "preact";
import JavaScriptLab from "../../islands/JavaScriptLab.tsx";
import PythonLab from "../../islands/PythonLab.tsx";
import type { LanguageId } from "../../protocol/pilots.ts";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { type LabData, setUpLab } from "../../server/pages/lab.ts";

/** Each language has an island of its own, so that neither lab loads anything of the other. */
const ISLANDS: Record<LanguageId, typeof PythonLab> = {
  javascript: JavaScriptLab,
  python: PythonLab,
};

export const handler: Handlers<LabData> = only({
  GET: async (ctx) => ({ data: await setUpLab(ctx) }),
});

export default function LabRoute(
  { data: { language, ...props } }: PageProps<LabData>,
): JSX.Element {
  const Island = ISLANDS[language];
  return <Island {...props} />;
}
