// Programs import this path, so it stays. What the forest's games share is in ../forest/.

export * from "../forest/board.ts";
