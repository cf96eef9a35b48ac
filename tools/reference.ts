// Makes the pilots' reference from game/kit.ts: as data for the lab, and as a page of the manual.

import { join } from "node:path";
import ts from "typescript";
import type { Entry, Reference, Shape } from "../client/pilot/reference.ts";
import { GAME_IDS, type GameId, GAMES, idOf } from "../game/registry.ts";
import { ROOT } from "../server/standalone/app.ts";

/** Of these shapes, a pilot has a use for no other field. */
const ONLY: Record<string, string[]> = {
  Game: ["start", "step", "outcome"],
  Round: ["mode", "seed"],
  Play: ["state", "inputs", "outcome"],
};
/** A pilot hands these on, and never looks inside. */
const OPAQUE = ["Design", "Settings", "Mode", "Score", "GameState", "Skill"];

const KIT = join(ROOT, "game", "kit.ts");
const program = ts.createProgram([KIT], {
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  module: ts.ModuleKind.ESNext,
  target: ts.ScriptTarget.ESNext,
});
const checker = program.getTypeChecker();

const resolved = (symbol: ts.Symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const nodeOf = (symbol: ts.Symbol) => symbol.declarations![0];
const oneLine = (text: string) =>
  text.replace(/\s+/g, " ").replace(/\( /g, "(").replace(/, \)/g, ")").trim();

/** A unit is written after its field, as in `x: number; // m`. */
function docOf(symbol: ts.Symbol): string {
  const node = nodeOf(symbol);
  const rest = node.getSourceFile().text.slice(node.end).split("\n")[0];
  const unit = rest.match(/^;? \/\/ (.+)/)?.[1];
  const isGame = GAMES.some(({ id }) => id === symbol.name);
  // A game's own comment is about its latest version, which is nothing to a pilot.
  if (isGame) return "The rules, with `start`, `step` and `outcome`.";
  const doc = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const text = oneLine(doc.replace(/^Rules? \d+: (\w)/, (_, first) => first.toUpperCase()));
  return unit ? `${text} (${unit})`.trim() : text;
}

function typeOf(symbol: ts.Symbol): string {
  const node = nodeOf(symbol);
  if (ts.isFunctionLike(node)) {
    const parameters = node.parameters.map(({ name, type, initializer, questionToken }) => {
      const kind = type?.getText() ?? checker.typeToString(checker.getTypeAtLocation(name));
      const label = ts.isIdentifier(name)
        ? name.text
        : kind.match(/state|\w+/gi)!.at(-1)!.replace(/^.*State$/, "state").toLowerCase();
      return `${label}${initializer || questionToken ? "?" : ""}: ${kind}`;
    });
    return oneLine(`(${parameters.join(", ")}): ${node.type!.getText()}`);
  }
  const written = (node as ts.PropertySignature).type?.getText();
  return oneLine(
    written ?? checker.typeToString(checker.getTypeOfSymbol(symbol)).replace(/^\{.*/, "object"),
  );
}

/** The named types of ours that a declaration mentions. */
function typesIn(node: ts.Node): ts.Symbol[] {
  if (ts.isBlock(node)) return [];
  const named = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
  const found = named ? [resolved(named)] : [];
  node.forEachChild((child) => void found.push(...typesIn(child)));
  return found.filter((symbol) =>
    !(symbol.flags & ts.SymbolFlags.TypeParameter) && !OPAQUE.includes(symbol.name) &&
    symbol.declarations && !nodeOf(symbol).getSourceFile().isDeclarationFile
  );
}

function entryOf(symbol: ts.Symbol): Entry {
  const node = nodeOf(symbol);
  const { type: written } = node as ts.PropertySignature;
  const name = symbol.name + (symbol.flags & ts.SymbolFlags.Optional ? "?" : "");
  return {
    name,
    type: typeOf(symbol),
    doc: docOf(symbol),
    shape: written && typesIn(written)[0]?.name,
  };
}

function shapesFrom(roots: ts.Symbol[]): Shape[] {
  const symbols = new Set(roots);
  return Array.from(symbols, (symbol) => {
    const isAlias = ts.isTypeAliasDeclaration(nodeOf(symbol));
    const fields = isAlias ? [] : checker.getDeclaredTypeOfSymbol(symbol).getProperties()
      .filter(({ name }) => ONLY[symbol.name]?.includes(name) ?? true);
    for (const each of isAlias ? [symbol] : fields) {
      for (const mentioned of typesIn(nodeOf(each))) symbols.add(mentioned);
    }
    const type = isAlias ? typeOf(symbol) : "";
    return { name: symbol.name, type, doc: docOf(symbol), fields: fields.map(entryOf) };
  });
}

function gamesOf(symbol: ts.Symbol): GameId[] {
  const folder = nodeOf(symbol).getSourceFile().fileName.split("/").at(-2);
  if (folder === "forest") return ["fire", "firebreak"];
  return GAME_IDS.filter((id) => id === folder || folder === "game");
}

function referenceOf(): Reference {
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(KIT)!)!,
  ).map(resolved);
  const values = exported.filter(({ flags }) => flags & ts.SymbolFlags.Value);
  const shapes = GAMES.map((game) => {
    const state = exported.find(({ name }) => name === `${game.title}State`)!;
    const mentioned = values.filter((symbol) => gamesOf(symbol).includes(idOf(game))).flatMap((
      symbol,
    ) => typesIn(nodeOf(symbol)));
    const [ofState, all] = [shapesFrom([state]), shapesFrom(mentioned)];
    return [game.id, [
      ...new Map([...ofState, ...all].map((shape) => [shape.name, shape])).values(),
    ]];
  });
  return {
    kit: values.map((symbol) => ({ ...entryOf(symbol), games: gamesOf(symbol) })),
    shapes: Object.fromEntries(shapes),
  };
}

function pageOf({ kit, shapes }: Reference): string {
  const row = ({ name, type, doc }: Entry) =>
    `- \`${name}${type.startsWith("(") ? "" : ": "}${type}\` ${doc}`.trim();
  const shapeText = (
    { name, type, doc, fields }: Shape,
  ) => [`### ${name}`, [type && `\`${type}\``, doc].join(" ").trim(), fields.map(row).join("\n")];
  const parts: [string, GameId[]][] = [
    ["Every game", [...GAME_IDS]],
    ["Fire and Firebreak", ["fire", "firebreak"]],
    ...GAMES.map((game): [string, GameId[]] => [game.title, [idOf(game)]]),
  ];
  const sections = parts.flatMap(([title, games]) => {
    const isOf = (ids: GameId[]) => String(ids) === String(games);
    const own = shapes[games[0]].filter(({ name }) =>
      isOf(GAME_IDS.filter((id) => shapes[id].some((shape) => shape.name === name)))
    );
    const imports = kit.filter(({ games }) => isOf(games)).map(row).join("\n");
    return [`## ${title}`, imports, ...own.flatMap(shapeText)];
  });
  const lead =
    'All that a [pilot](bots.md) is given, and can import from `"slow-burn"`. A name with `?` may be\n' +
    "absent. `deno task reference` writes this page from the code, and the lab's Help has the same.";
  return `${["# Reference for pilots", lead, ...sections].filter(Boolean).join("\n\n")}\n`;
}

/** The text of each file, by its path from the root. */
export function referenceFiles(): Record<string, string> {
  const reference = referenceOf();
  return {
    "client/pilot/reference.json": `${JSON.stringify(reference, null, 1)}\n`,
    "docs/bot-reference.md": pageOf(reference),
  };
}

if (import.meta.main) {
  for (const [path, text] of Object.entries(referenceFiles())) {
    await Deno.writeTextFile(join(ROOT, path), text);
  }
}
