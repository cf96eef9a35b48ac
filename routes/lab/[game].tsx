import type { JSX } from "preact";
import type { LabPageProps } from "../../components/lab/LabPage.tsx";
import BotLab from "../../islands/BotLab.tsx";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { setUpLab } from "../../server/pages/lab.ts";

export const handler: Handlers<LabPageProps> = only({
  GET: async (ctx) => ({ data: await setUpLab(ctx) }),
});

export default function LabRoute({ data }: PageProps<LabPageProps>): JSX.Element {
  return <BotLab {...data} />;
}
