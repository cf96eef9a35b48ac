import type { JSX } from "preact";
import { CodeForm } from "../components/player/DeviceForms.tsx";
import { CardQuestion, OtherWaysIn } from "../components/player/SignIn.tsx";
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
import {
  cardAsked,
  type Earlier,
  earlierPlayers,
  goBack,
  handOn,
  signInAndLand,
} from "../server/http/features/sign-in.ts";
import { welcome } from "../server/http/guards/cookie.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { readForm, seeOther } from "../server/http/messages/body.ts";
import { needCookie, orRefused, PRIVATE } from "../server/http/messages/forms.ts";
import { tagOf } from "../server/identity/names.ts";
import { isCardShaped } from "../server/players/cards.ts";

interface Shown {
  code: string;
  linking?: Linking;
  refusal?: string;
  stamp: string;
  /** Whom the code is the card of. */
  card?: { seat?: { name: string; title: string } };
  earlier: Earlier[];
  next?: string;
}

async function page(
  ctx: Context,
  data: Omit<Shown, "stamp" | "earlier" | "next">,
): Promise<PageData<Shown>> {
  const { searchParams } = ctx.url;
  const isHandedOn = searchParams.get("done") === "handed-on";
  ctx.state.head = { title: "Sign in", startsAfresh: isHandedOn, hasNews: isHandedOn };
  const [{ stamp }, earlier] = await Promise.all([readDevices(ctx), earlierPlayers(ctx)]);
  return {
    data: { ...data, stamp, earlier, next: ownPath(searchParams.get("next")) },
    headers: PRIVATE,
  };
}

/** Only a path of this site is followed. */
function ownPath(typed: string | null): string | undefined {
  return typed?.match(/^\/(?!\/)[\w/-]{0,100}$/)?.[0];
}

async function useCard(
  ctx: Context,
  code: string,
  form: URLSearchParams,
): Promise<Response | PageData<Shown>> {
  const found = await cardAsked(ctx, code);
  if (!form.has("choice")) {
    const seat = found.seated &&
      { name: found.seated.seat.value.name, title: found.seated.room.title };
    return page(ctx, { code, card: { seat } });
  }
  return await signInAndLand(ctx, found, form.has("own"));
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
    const next = ownPath(form.get("next"));
    if (form.has("hand-on")) {
      await handOn(ctx, form.get("hand-on")!);
      return seeOther(pages.link({ next, done: "handed-on" }));
    }
    if (form.has("back")) {
      await goBack(ctx, form.get("back")!);
      return seeOther(next ?? pages.me());
    }
    if (isCardShaped(code)) {
      return await orRefused(
        () => useCard(ctx, code, form),
        (refusal) => page(ctx, { code, refusal }),
      );
    }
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
  { data: { code, linking, card, refusal, stamp, earlier, next } }: PageProps<Shown>,
): JSX.Element {
  return (
    <main class="joining">
      <h1>{card ? "Sign in with your card" : linking ? "Link this device" : "Sign in"}</h1>
      {refusal && <p class="notice" role="alert">{refusal}</p>}
      {card
        ? <CardQuestion code={code} {...card} />
        : linking
        ? <Question code={code} stamp={stamp} {...linking} />
        : (
          <div class="card">
            <CodeForm code={code} stamp={stamp} readsLink />
            <p class="dim">
              Type the code on your card. With no card: on the device that has your scores, open
              “You” and press “Link another device”.
            </p>
          </div>
        )}
      {!card && !linking && <OtherWaysIn earlier={earlier} next={next} />}
    </main>
  );
}

function Question(
  { code, stamp, own, theirs, mustChoose }: Linking & Pick<Shown, "code" | "stamp">,
): JSX.Element {
  if (!own) {
    return (
      <p>
        This device is <PlayerWith {...theirs} /> already. Use the code on your other device.
      </p>
    );
  }
  return (
    <form class="card" method="post" action={pages.link()} data-secret="code" data-if-banned>
      <input type="hidden" name="code" value={code} />
      <input type="hidden" name="stamp" value={stamp} />
      <p>
        This device will play as <PlayerWith {...theirs} />. Go on only if that is you.
      </p>
      {mustChoose
        ? (
          <>
            <p>
              So far it has been <PlayerWith {...own} />.
            </p>
            {own.player?.banned || theirs.player?.banned
              ? <p class="notice">One of the two is banned, so they cannot be merged.</p>
              : (
                <>
                  <button type="submit" name="choice" value="merge" class="primary">
                    Merge them into one{theirs.cardRooms.length > 0 && ", with a card"}
                  </button>
                  {theirs.cardRooms.length > 0 && (
                    <p class="notice pending">
                      The card from <bdi>{theirs.cardRooms.join(", ")}</bdi>{" "}
                      will then open all of it, and that room’s host can read the card.
                    </p>
                  )}
                  {own.cardRooms.length > 0 && (
                    <p class="notice pending">
                      The card from <bdi>{own.cardRooms.join(", ")}</bdi>{" "}
                      will stop working. A member can get another on their room’s page.
                    </p>
                  )}
                  <p class="dim">
                    Every run, medal, room, pilot and draft is kept, and the better score counts on
                    each board. Two seats in one room become one. It cannot be undone.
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

function PlayerWith({ player, runs, rooms, seatName, levels, hasWork }: Belongings): JSX.Element {
  return (
    <>
      <b>
        <bdi>{player?.name || seatName || "a nameless player"}</bdi>
      </b>
      {player && ` #${tagOf(player.id)}`}, with {countText(runs, rooms > 0 ? "public run" : "run")}
      {levels > 0 && ` and ${countText(levels, "level")}`}
      {rooms > 0 && ` and ${countText(rooms, "room")}`}
      {hasWork && " and saved code or drafts"}
    </>
  );
}
