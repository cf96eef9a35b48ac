import type { JSX } from "preact";
import { Results } from "../../../components/rooms/results/Results.tsx";
import OpenHeats from "../../../islands/OpenHeats.tsx";
import ResultCopier from "../../../islands/ResultCopier.tsx";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { type OwnResults, showResults } from "../../../server/pages/results.ts";

export const handler: Handlers<OwnResults> = pageHandlers({ GET: showResults });

export default function ResultsPage(
  { data: { text, follows, ...results } }: PageProps<OwnResults>,
): JSX.Element {
  return (
    <Results {...results} banner={follows && <OpenHeats {...follows} />}>
      {text && <ResultCopier text={text} />}
    </Results>
  );
}
