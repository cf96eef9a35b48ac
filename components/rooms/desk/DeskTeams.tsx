import type { JSX } from "preact";
import type { RequestQueue } from "../../../client/net/requests.ts";
import { TEAM_POINTS_EXPLAINED } from "../../../protocol/heats.ts";
import type { RoomChange, RoomView } from "../../../protocol/rooms.ts";
import { fieldsOf } from "../../ui/Choice.tsx";
import { countText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { Places } from "../results/Places.tsx";

export function DeskTeams(
  { room, requests }: { room: RoomView; requests: RequestQueue },
): JSX.Element {
  const { code, teams, teamNames } = room;
  const change = (body: RoomChange, done: string) =>
    requests.send("PATCH /api/rooms/{code}", { code, body }, done);
  const setTeams = (event: SubmitEvent) => {
    event.preventDefault();
    const names = fieldsOf(event.target).teams.split(/[,;\t，、،]/).filter((name) => name.trim());
    if (names.length === 1) {
      return requests.refuse("Name two teams or more, with commas between them.");
    }
    const question =
      "That is fewer teams. The members of one that is dropped go to the others, and " +
      "it keeps the points that it has. Go on?";
    if (names.length < teamNames.length && !confirm(question)) return;
    change({ teams: names }, names.length > 0 ? "The teams are set." : "There are no teams now.");
  };
  const deal = () =>
    confirm("Deal everyone out anew? Heats that have closed keep their teams.") &&
    change({ dealTeams: true }, "Everyone is dealt out.");
  return (
    <details class="card" data-writes>
      <summary>
        <Line as="span">Teams{teamNames.length > 0 && `: ${teamNames.join(", ")}`}</Line>
      </summary>
      <div class="stack">
        <form key={teamNames.join()} class="row fields" onSubmit={setTeams}>
          <label>
            Their names, with commas
            <input
              name="teams"
              type="text"
              dir="auto"
              placeholder="Red, Blue"
              defaultValue={teamNames.join(", ")}
            />
          </label>
          <button type="submit">Set the teams</button>
          {teamNames.length > 0 && <button type="button" onClick={deal}>Deal everyone out</button>}
        </form>
        {teams.length > 0 && (
          <Places
            rows={teams.map((team) => ({ ...team, member: `team ${team.name}` }))}
            figure={({ points, members }) =>
              `${points.toFixed(1)}, ${countText(members, "member")}`}
          />
        )}
        <p class="dim">
          A newcomer picks a team or gets the smallest. Under More, you can take someone who is away
          out of the teams. Members can move between cups, unless the door is locked.{" "}
          {TEAM_POINTS_EXPLAINED}
        </p>
      </div>
    </details>
  );
}
