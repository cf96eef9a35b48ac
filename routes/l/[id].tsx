import type { JSX } from "preact";
import { LevelPage, type LevelPageProps } from "../../components/levels/LevelPage.tsx";
import LiveBoard from "../../islands/LiveBoard.tsx";
import ResultCopier from "../../islands/ResultCopier.tsx";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { actOnLevel, showLevel } from "../../server/pages/level.ts";

export const handler: Handlers<LevelPageProps> = pageHandlers({
  GET: (ctx) => showLevel(ctx),
  POST: actOnLevel,
});

export default function LevelRoute({ data }: PageProps<LevelPageProps>): JSX.Element {
  const copier = <ResultCopier text={data.link.url} label="Copy the link" />;
  return <LevelPage {...data} board={<LiveBoard {...data.table} />} copier={copier} />;
}
