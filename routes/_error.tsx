import type { JSX } from "preact";
import { FLAME, Icon } from "../components/ui/Icon.tsx";
import { GAMES } from "../game/registry.ts";
import { pages, roomPages } from "../protocol/paths.ts";
import type { Problem } from "../protocol/problem.ts";
import type { Context, PageData, PageProps } from "../server/http/context.ts";
import { answerError } from "../server/http/messages/errors.ts";

function headline({ status }: Problem): string {
  if (status === 404) return "Nothing but ash here";
  return status >= 500 ? "The lights are out" : "That did not catch";
}

export function handler(ctx: Context): Response | PageData<Problem> {
  const answer = answerError(ctx);
  if (!(answer instanceof Response)) ctx.state.head = { title: headline(answer.data) };
  return answer;
}

export default function ErrorPage({ data }: PageProps<Problem>): JSX.Element {
  return (
    <main class="empty">
      <Icon path={FLAME} />
      <h1>{headline(data)}</h1>
      <p>{data.advice ?? data.message} ({data.status})</p>
      <p class="row">
        {data.code === "not-member" && (
          <a class="button primary" href={roomPages.all}>Join a room</a>
        )}
        {GAMES.map(({ id, title }) => (
          <a key={id} class="button" href={pages.play(id)}>Play {title}</a>
        ))}
      </p>
    </main>
  );
}
