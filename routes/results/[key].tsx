import type { JSX } from "preact";
import { Results, type ResultsProps } from "../../components/rooms/results/Results.tsx";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { showSharedResults } from "../../server/pages/results.ts";

export const handler: Handlers<ResultsProps> = pageHandlers({ GET: showSharedResults });

export default function SharedResultsPage({ data }: PageProps<ResultsProps>): JSX.Element {
  return <Results {...data} />;
}
