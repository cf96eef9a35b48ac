import type { JSX } from "preact";
import { BestsCard, RecentRuns } from "../components/site/BestsCard.tsx";
import { DevicesCard, FreshPass } from "../components/site/DeviceForms.tsx";
import { DataForm, NameForm } from "../components/site/ProfileForms.tsx";
import { type Handlers, only, type PageProps } from "../server/http/context.ts";
import { MAX_NAME_LENGTH, tagOf } from "../server/identity/names.ts";
import { standInName } from "../server/identity/player.ts";
import { changeProfile, type Profile, showProfile } from "../server/pages/profile.ts";

export const handler: Handlers<Profile> = only({
  GET: (ctx) => showProfile(ctx),
  POST: changeProfile,
});

export default function MePage({ data }: PageProps<Profile>): JSX.Element {
  const { player, records, recent, done, refused, devices, hasRooms, fresh } = data;
  return (
    <main class="narrow">
      <h1 data-refresh="name">
        <bdi>{player?.name || "You"}</bdi> {player && <small>#{tagOf(player.id)}</small>}
      </h1>
      <p class="dim" data-refresh="tag">
        {player && "The tag after your name tells you apart from players of the same name."}
      </p>
      {done && <p class="notice good" role="status">{done}</p>}
      {player?.banned && <p class="notice">You are banned from the boards. You can still play.</p>}
      {player?.bot && (
        <p class="notice pending">Whoever runs the site has moved your runs to the bots’ boards.</p>
      )}
      {player?.resetNames && player.name === standInName(player) && (
        <p class="notice pending">Whoever runs the site has reset your name. Choose another.</p>
      )}
      {fresh && <FreshPass fresh={fresh} />}
      <NameForm name={player?.name} maxLength={MAX_NAME_LENGTH} refused={refused} />
      <div class="games">
        {records.map((record) => <BestsCard key={record.game.id} {...record} />)}
      </div>
      <RecentRuns runs={recent} />
      <DevicesCard {...devices} stamp={data.stamp} hasAnything={recent.length > 0 || hasRooms} />
      <DataForm />
    </main>
  );
}
