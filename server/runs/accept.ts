// The one path by which a run is accepted, wherever it is to be ranked.

import type { Settings } from "../../game/dials.ts";
import { Problem } from "../../protocol/problem.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import type { Receipt } from "../../protocol/responses.ts";
import type { Claims } from "../../protocol/ticket.ts";
import { asPlayer, isOtherPlayer, type Sender } from "../identity/actor.ts";
import { currentIdOf } from "../identity/player.ts";
import type { Key } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { courseOfRun } from "./courses.ts";
import { fingerprintKey, firstSenderAfter, refuseIfCopied, removed } from "./fingerprints.ts";
import { judge, type SharedGround } from "./judge.ts";
import type { Keyring } from "./keyring.ts";
import { type Played, runKeys } from "./records.ts";
import { readTicket } from "./tickets.ts";

/** When a run came, and the latest moment at which its round can have begun. */
type Arrival = Record<"at" | "beganAt", number>;

/** Where a ticket's run is to be ranked: the public boards, or a heat. */
export interface Destination<Kept extends Played> {
  /** The custom settings that the round was played with. */
  settings?: Settings;
  /** The shared level that it was played on. */
  shared?: SharedGround;
  /** Where the run is stored. A ticket has one such place, and so can be spent only once. */
  key: Key<Kept>;
  /** Reads what `keep` will need, and throws if this player's run has no place here. */
  admit(tx: Transaction, playerId: string, run: Arrival): Promise<void>;
  keep(tx: Transaction, playerId: string, run: Played): Promise<Kept> | Kept;
  receiptFor(run: Kept): Promise<Receipt>;
}

export interface Accepted {
  receipt: Receipt;
  /** False for a repeated request. */
  created: boolean;
}

/** Replays a run and stores the server's own result. */
export async function acceptRun<Kept extends Played>(
  { store, keyring }: { store: Store; keyring: Keyring },
  sender: Sender,
  submission: ScoreRequest,
  destinationOf: (claims: Claims) => Promise<Destination<Kept>> | Destination<Kept>,
): Promise<Accepted> {
  // The time is taken first, so that a busy server makes nobody late.
  const at = store.now();
  const claims = await readTicket(keyring, submission.ticket, at);
  const destination = await destinationOf(claims);
  const { runId: id, game, mode, seed, rulesVersion, bot, heat } = claims;
  const round = { ...claims, settings: destination.settings, shared: destination.shared };
  const { inputs, playMs, score, fault } = judge(courseOfRun(claims), round, submission, at);
  const sent = { id, at, inputs, game, seed, rulesVersion, mode };
  const fingerprint = fingerprintKey(sent);

  const keepFor = (playerId: string) =>
    store.transact(asPlayer({ ...sender, playerId }), async (tx) => {
      const [earlier, wasRemoved, firstSender, [admission]] = await Promise.all([
        tx.get(destination.key),
        tx.get(runKeys.removed(id)),
        fingerprint ? tx.get(fingerprint) : null,
        Promise.allSettled([destination.admit(tx, playerId, { at, beganAt: at - playMs })]),
      ]);
      // A repeat of the same run succeeds however late: the first response may have been lost.
      if (earlier?.inputs === inputs) return { run: earlier, created: false };
      if (earlier) throw ticketSpent();
      if (admission.status === "rejected") throw admission.reason;
      if (fault) throw fault;
      if (wasRemoved) throw removed();
      const sentRun = { ...sent, playerId, bot, heat };
      await refuseIfCopied(store, sentRun, firstSender);
      if (fingerprint) tx.set(fingerprint, firstSenderAfter(sentRun, firstSender));
      return { run: await destination.keep(tx, playerId, { ...sent, score }), created: true };
    });

  const { run, created } = await asHolderOf(store, claims, keepFor);
  return { receipt: await destination.receiptFor(run), created };
}

/** A ticket is good for the player that it was issued to, or for their heir after a merge. */
async function asHolderOf<Result>(
  store: Store,
  { playerId }: Claims,
  act: (playerId: string) => Promise<Result>,
): Promise<Result> {
  try {
    return await act(playerId).catch(async (error) => {
      const heirId = isOtherPlayer(error) ? await currentIdOf(store, playerId) : playerId;
      if (heirId === playerId) throw error;
      return await act(heirId);
    });
  } catch (error) {
    if (!isOtherPlayer(error)) throw error;
    throw new Problem(
      "bad-ticket",
      "That ticket was issued to another player. Allow cookies, and send the one it came with.",
    );
  }
}

function ticketSpent(): Problem {
  return new Problem("ticket-spent", "That ticket was spent on another run. Ask for a new one.");
}
