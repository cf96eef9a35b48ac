import type { JSX } from "preact";
import { FLAME, Icon } from "../components/Icon.tsx";
import { GAMES } from "../game/registry.ts";
import type { Problem } from "../protocol/problem.ts";
import type { Context, PageData, PageProps } from "../server/context.ts";
import { problemOf } from "../server/errors.ts";

function headline({ status }: Problem): string {
  if (status === 404) return "Nothing but ash here";
  return status >= 500 ? "The lights are out" : "That did not catch";
}

export function handler(ctx: Context): PageData<Problem> {
  const problem = problemOf(ctx.error);
  ctx.state.head = { title: headline(problem) };
  return { data: problem, status: problem.status, headers: problem.headers };
}

export default function ErrorPage({ data }: PageProps<Problem>): JSX.Element {
  return (
    <main class="empty">
      <Icon path={FLAME} />
      <h1>{headline(data)}</h1>
      <p>{data.message} ({data.status})</p>
      <p class="row">
        {GAMES.map(({ id, title }) => <a key={id} class="button" href={`/${id}`}>Play {title}</a>)}
      </p>
    </main>
  );
}
