import type { Round } from "../../game/game.ts";
import type { Level } from "../../game/modes.ts";
import type { Summary, Ticket } from "../../protocol/responses.ts";
import type { Ghost } from "./ghost-race.ts";

/** What a game page arrives with: its island's props. Its seed stands in when no ticket does. */
export interface Setup extends Round {
  /** A shared level, which the page's script does not have. */
  level?: Level;
  rulesVersion: number;
  /** The day whose challenge the seed is, if it is one. */
  date?: string;
  /** Whether its rounds are played for the boards. */
  ranked: boolean;
  /** Without `ranked`, these are for keeping a race against another player. */
  tickets: Ticket[];
  /** Absent while the database is down. */
  summary?: Summary;
  /** The server's time, in ms since 1970. */
  now?: number;
  /** On an old copy of the page, the player whom it was drawn for. */
  oldCopyOf?: string;
  ghosts: Ghost[];
  /** The id of the ranking that races are decided by. */
  by?: string;
  /** What was wrong with the URL. */
  notices: string[];
}
