import type { JSX } from "preact";
import { adminPages } from "../../protocol/paths.ts";

/** The sign-in form of the admin's page, which asks for the admin key. */
export function KeyForm({ refusal }: { refusal?: string }): JSX.Element {
  return (
    <main class="joining">
      <h1>Open the admin’s page</h1>
      {refusal && <p class="notice" role="alert">{refusal}</p>}
      <form class="card" method="post" action={adminPages.overview()} data-if-banned>
        <p>
          This page is for whoever runs the site, and set its <code>ADMIN_KEY</code>.
        </p>
        <div class="row fields">
          <label>
            Admin key
            <input name="key" type="password" required autocomplete="current-password" autofocus />
          </label>
          <button type="submit" class="primary">Open the page</button>
        </div>
      </form>
    </main>
  );
}
