import type { JSX } from "preact";
import { OwnLevels } from "../components/levels/OwnLevels.tsx";
import { BestsCard, RecentRuns } from "../components/player/BestsCard.tsx";
import { DevicesCard, NewSecretCard } from "../components/player/DeviceForms.tsx";
import { PlayerNotices } from "../components/player/PlayerNotices.tsx";
import { DataForm, NameForm } from "../components/player/ProfileForms.tsx";
import { RivalsCard } from "../components/player/Rivals.tsx";
import { Empty } from "../components/ui/Empty.tsx";
import { pages } from "../protocol/paths.ts";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { MAX_NAME_LENGTH, tagOf } from "../server/identity/names.ts";
import { changeProfile, type Profile, showProfile } from "../server/pages/profile.ts";

export const handler: Handlers<Profile> = pageHandlers({
  GET: (ctx) => showProfile(ctx),
  POST: changeProfile,
});

export default function MePage({ data, state }: PageProps<Profile>): JSX.Element {
  const { player, records, recent, made, done, refused, devices, hasRooms, fresh } = data;
  const played = records.filter(({ bests, dailies }) =>
    dailies.length > 0 || bests.some(({ best }) => best)
  );
  return (
    <main class="narrow">
      <h1 data-refresh="name">
        <bdi>{player?.name || "You"}</bdi> {player && <small>#{tagOf(player.id)}</small>}
      </h1>
      <p class="dim" data-refresh="tag">
        {player && "The tag after your name tells you apart from players of the same name."}
      </p>
      {done && <p class={data.isError ? "notice" : "notice good"} role="status">{done}</p>}
      <PlayerNotices summary={state.viewer} isBanKnown />
      {fresh && <NewSecretCard fresh={fresh} />}
      <NameForm name={player?.name} maxLength={MAX_NAME_LENGTH} refused={refused} />
      <div class="stack" data-refresh="records">
        {played.length + recent.length === 0 && (
          <Empty>
            <p>Your medals, best scores and daily streaks will be here.</p>
            <a class="button primary" href={pages.home}>Pick a game</a>
          </Empty>
        )}
        <div class="games">
          {played.map((record) => <BestsCard key={record.game.id} {...record} />)}
        </div>
        {data.rivals.length > 0 && <RivalsCard rivals={data.rivals} />}
        {made.levels.length > 0 && <OwnLevels {...made} />}
        {recent.length > 0 && <RecentRuns runs={recent} />}
      </div>
      <DevicesCard
        {...devices}
        stamp={data.stamp}
        hasAnything={!data.hasCard &&
          (recent.length + made.levels.length > 0 || hasRooms || data.hasWork)}
      />
      <DataForm
        playerId={data.playerId}
        hasLevels={made.levels.length > 0}
        soleRooms={data.soleRooms}
      />
    </main>
  );
}
