import type { Language } from "../language.ts";
import { CAUTIONS, FOREIGN_NAMES, HINTS } from "./hints.ts";

export const JAVASCRIPT: Language = {
  id: "javascript",
  log: "console.log",
  copy: "structuredClone",
  indent: "  ",
  words: /\/\/[^\n\v]*|\/\*[^]*?\*\/|(["'])(?:\\.|(?!\1)[^\\\n])*\1|`(?:\\.|[^\\`])*`/g,
  takesAnySpace: true,
  starter: (game) =>
    `import { DOWN, LEFT, RIGHT, UP } from "slow-burn";

export const game = "${game}";

export default function pilot(state, memory) {
  return 0;
}
`,
  spell: (code) => code,
  spellType: (type) => type,
  modules: [],
  importing(name, source) {
    const found = /import\s*\{([^{}]*?)(,?\s*)\}\s*from\s*["']slow-burn["']/.exec(source);
    if (!found) return { from: 0, insert: `import { ${name} } from "slow-burn";\n` };
    const [, names] = found;
    if (names.split(/\W+/).includes(name)) return undefined;
    return {
      from: found.index + found[0].indexOf("{") + 1 + names.length,
      insert: names.trim() ? `, ${name}` : ` ${name}`,
    };
  },
  foreignNames: FOREIGN_NAMES,
  hints: HINTS,
  cautions: CAUTIONS,
};
