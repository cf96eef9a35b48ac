// A bot heat's pilots and their rounds: a member's own, or for a host everyone's.

import type { JSX } from "preact";
import { apiPath, pages, roomPages } from "../../../protocol/paths.ts";
import type { HeatView } from "../../../protocol/rooms.ts";
import type { HandIn, Tournament } from "../../../protocol/tournaments.ts";
import { Prose } from "../../lab/Prose.tsx";
import { Empty } from "../../ui/Empty.tsx";
import { scoreText } from "../../ui/format.ts";
import { UNTRANSLATED } from "../../ui/Line.tsx";
import { LocalTime } from "../../ui/LocalTime.tsx";
import { type Tab, Tabs } from "../../ui/Tabs.tsx";
import { labFor } from "../bot-words.ts";
import { courseOfHeat } from "../course.ts";
import { wordsOf } from "../heat-words.ts";
import { Name } from "../parts.tsx";

export interface BotsProps {
  code: string;
  heat: HeatView;
  /** Everyone who has handed in a pilot. Only a host gets this list. */
  handIns?: Tournament["handIns"];
  shown?: HandIn;
  /** The path of an archive of all the code, in a format that this browser will download. */
  archive: string;
}

export function Bots({ code, heat, handIns, shown, archive }: BotsProps): JSX.Element {
  const tabs = handIns?.map(({ member, name }): Tab => ({
    label: name,
    href: roomPages.bots(code, { heat: heat.heat, member }),
    current: member === shown?.member,
  }));
  return (
    <main class="narrow">
      <div class="heading">
        <h1>Heat {heat.heat}, {heat.label}</h1>
        <a class="button primary" href={roomPages.room(code)}>Back to the room</a>
      </div>
      {!!tabs?.length && (
        <>
          <p class="row">
            <a class="button" href={archive} download>
              Download all the code
            </a>
            <a
              class="button"
              href={apiPath("GET /api/rooms/{code}/results.csv", { code })}
              download
            >
              Download CSV
            </a>
          </p>
          <Tabs label="Members" tabs={tabs} />
        </>
      )}
      {shown ? <Pilot heat={heat} held={shown} /> : (
        <Empty>
          <p>Nothing has been handed in.</p>
          <a class="button" href={labFor(heat)}>Open the lab</a>
        </Empty>
      )}
    </main>
  );
}

function Pilot(
  { heat, held: { name, source, handedInAt, rounds } }: { heat: HeatView; held: HandIn },
): JSX.Element {
  const course = courseOfHeat(heat);
  return (
    <>
      <section class="card">
        <h2>
          The rounds of <Name>{name}</Name>
        </h2>
        {rounds.length === 0 && <Empty>{wordsOf(heat).noPlaces}</Empty>}
        <ol class="roster">
          {rounds.map(({ round, seed, runId, score, failure, error }) => (
            <li key={round} data-round={round}>
              <div class="wraps">
                <b>{round}.</b> {score
                  ? `${scoreText(course, score)}.`
                  : <bdi class="dim">{failure ?? <Prose text={error!} />}</bdi>}
              </div>
              <span class="row">
                <a href={pages.replay(runId)}>Watch</a>
                <a href={labFor(heat, seed)}>Try this ground</a>
              </span>
            </li>
          ))}
        </ol>
      </section>
      <section class="card">
        <h2>The code</h2>
        <p class="dim">
          Handed in <LocalTime time={handedInAt} />. Only its author and the host can read it.
        </p>
        <pre class="wraps" {...UNTRANSLATED}>{source}</pre>
      </section>
    </>
  );
}
