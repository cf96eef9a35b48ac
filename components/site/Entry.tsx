import type { JSX } from "preact";

export interface EntryWords {
  title: string;
  explanation: string;
  button: string;
  /** Whether a banned player may use the link. */
  isForBanned?: true;
}

export interface EntryProps extends EntryWords {
  path: string;
  secret: string;
  refusal?: string;
}

/** Asks before a link's key is used. The field is for a link that has come without its key. */
export function Entry(
  { title, explanation, button, isForBanned, path, secret, refusal }: EntryProps,
): JSX.Element {
  return (
    <main class="joining">
      <h1>{title}</h1>
      {refusal && <p class="notice" role="alert">{refusal}</p>}
      <form class="card" method="post" action={path} data-secret="key" data-if-banned={isForBanned}>
        <p>{explanation}</p>
        <div class="row fields">
          <label hidden={!!secret}>
            Paste the whole link
            <input name="key" type="text" required autocomplete="off" value={secret} />
          </label>
          <button type="submit" class="primary">{button}</button>
        </div>
      </form>
    </main>
  );
}
