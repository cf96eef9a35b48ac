import type { BoardPage } from "../../../protocol/responses.ts";
import type { Board } from "../../boards/boards.ts";
import { boardAmongRivals } from "../../rivals/rivals.ts";
import type { Context } from "../context.ts";
import { rowsPayer } from "../guards/admission.ts";

/** No two players have the same page, so none is cached and each pays for their own. */
export function rivalsPage(ctx: Context, board: Board, playerId: string): Promise<BoardPage> {
  const pay = (limit: number) => rowsPayer(ctx)({ limit, around: playerId });
  return boardAmongRivals(ctx.state.site.arcade, board, playerId, pay);
}
