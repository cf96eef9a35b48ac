import { Problem, type ProblemCode } from "../../../protocol/problem.ts";
import type { Answer, Context } from "../context.ts";
import { tokenOf } from "../guards/cookie.ts";

/** Headers for a page that Back must not show to the next person at this browser. */
export const PRIVATE = { "cache-control": "no-store" };

/** Does what a form asks. If that is refused, `showAgain` returns the page with the reason. */
export async function orRefused<Data>(
  act: () => Promise<Answer<Data>>,
  showAgain: (reason: string, code: ProblemCode) => Answer<Data> | Promise<Answer<Data>>,
): Promise<Answer<Data>> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Problem) || error.status >= 500) throw error;
    const page = await showAgain(error.advice ?? error.message, error.code);
    if (page instanceof Response) return page;
    return { ...page, status: error.status, headers: { ...page.headers, ...error.headers } };
  }
}

/** Throws if there is no cookie. The form's page set one, so the browser must be blocking them. */
export function needCookie(ctx: Context, what: string): void {
  if (tokenOf(ctx)) return;
  const detail = `This browser sent no cookie, and ${what} needs one. Allow cookies and try again.`;
  throw new Problem("no-cookie", detail);
}
