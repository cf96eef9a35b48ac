import type { JSX } from "preact";
import type { EditorPageProps } from "../../components/editor/EditorPage.tsx";
import LevelEditor from "../../islands/LevelEditor.tsx";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { setUpEditor } from "../../server/pages/editor.ts";

export const handler: Handlers<EditorPageProps> = only({
  GET: async (ctx) => ({ data: await setUpEditor(ctx) }),
});

export default function MakePage({ data }: PageProps<EditorPageProps>): JSX.Element {
  return <LevelEditor {...data} />;
}
