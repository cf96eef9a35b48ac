import type { JSX } from "preact";
import { CodeForm } from "../components/player/DeviceForms.tsx";
import { countText } from "../components/ui/format.ts";
import { pages } from "../protocol/paths.ts";
import type { Context, Handlers, PageData, PageProps } from "../server/http/context.ts";
import {
  type Belongings,
  isLinkedBy,
  isResent,
  type Linking,
  linkPreviewed,
  previewLink,
  readDevices,
} from "../server/http/features/devices.ts";
import { welcome } from "../server/http/guards/cookie.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { readForm, seeOther } from "../server/http/messages/body.ts";
import { needCookie, orRefused, PRIVATE } from "../server/http/messages/forms.ts";
import { tagOf } from "../server/identity/names.ts";

interface Shown {
  code: string;
  linking?: Linking;
  refusal?: string;
  stamp: string;
}

async function page(ctx: Context, data: Omit<Shown, "stamp">): Promise<PageData<Shown>> {
  ctx.state.head = { title: "Link this device" };
  return { data: { ...data, stamp: (await readDevices(ctx)).stamp }, headers: PRIVATE };
}

/** A GET only asks, so neither a camera's preview nor a stranger's link changes anything. */
export const handler: Handlers<Shown> = pageHandlers({
  async GET(ctx) {
    await welcome(ctx);
    const code = ctx.url.searchParams.get("code") ?? "";
    return await orRefused(
      async () => page(ctx, { code, linking: code ? await previewLink(ctx, code) : undefined }),
      (refusal) => page(ctx, { code, refusal }),
    );
  },

  async POST(ctx) {
    const form = await readForm(ctx.req);
    needCookie(ctx, "a link");
    const [code, choice] = [form.get("code") ?? "", form.get("choice")];
    const linked = seeOther(pages.me({ done: "linked" }));
    const wasDone = async () => choice && await isLinkedBy(ctx, code);
    if (await wasDone()) return linked;
    if (await isResent(ctx, form)) return seeOther(pages.link());
    return await orRefused(async () => {
      const linking = await previewLink(ctx, code);
      // Asks again if a run has arrived since a page that offered no choice was drawn.
      if (!choice || (choice === "link" && linking.mustChoose)) return page(ctx, { code, linking });
      await linkPreviewed(ctx, code, choice === "link" ? undefined : choice === "merge");
      return linked;
    }, async (refusal) => await wasDone() ? linked : page(ctx, { code, refusal }));
  },
});

export default function LinkPage(
  { data: { code, linking, refusal, stamp } }: PageProps<Shown>,
): JSX.Element {
  return (
    <main class="joining">
      <h1>Link this device</h1>
      {refusal && <p class="notice" role="alert">{refusal}</p>}
      {linking ? <Question code={code} stamp={stamp} {...linking} /> : (
        <div class="card">
          <CodeForm code={code} stamp={stamp} readsLink />
          <p class="dim">
            On the device that has your scores, open “You” and press “Link another device”.
          </p>
        </div>
      )}
    </main>
  );
}

function Question(
  { code, stamp, own, theirs, mustChoose }: Linking & Pick<Shown, "code" | "stamp">,
): JSX.Element {
  if (!own) {
    return (
      <p>
        This device is <Who {...theirs} /> already. Use the code on your other device.
      </p>
    );
  }
  return (
    <form class="card" method="post" action={pages.link()} data-secret="code" data-if-banned>
      <input type="hidden" name="code" value={code} />
      <input type="hidden" name="stamp" value={stamp} />
      <p>
        This device will play as <Who {...theirs} />. Go on only if that is you.
      </p>
      {mustChoose
        ? (
          <>
            <p>
              So far it has been <Who {...own} />.
            </p>
            {own.player?.banned || theirs.player?.banned
              ? <p class="notice">One of the two is banned, so they cannot be merged.</p>
              : (
                <>
                  <button type="submit" name="choice" value="merge" class="primary">
                    Merge them into one
                  </button>
                  <p class="dim">
                    Every run, medal and room is kept, and the better score counts on each board. It
                    cannot be undone.
                  </p>
                </>
              )}
            <button type="submit" name="choice" value="leave" data-leaves-player>
              Link without merging
            </button>
            <p class="dim">
              For when those scores are someone else’s. They stay on the boards, and this device
              loses them.
            </p>
          </>
        )
        : (
          <button
            type="submit"
            name="choice"
            value="link"
            class="primary"
            data-leaves-player={own.player ? "" : undefined}
          >
            Link this device
          </button>
        )}
      <a href={pages.me()}>Cancel</a>
    </form>
  );
}

function Who({ player, runs, rooms, levels }: Belongings): JSX.Element {
  return (
    <>
      <b>
        <bdi>{player?.name || "a nameless player"}</bdi>
      </b>
      {player && ` #${tagOf(player.id)}`}, with {countText(runs, "run")}
      {levels > 0 && ` and ${countText(levels, "level")}`}
      {rooms > 0 && ` and ${countText(rooms, "room")}`}
    </>
  );
}
