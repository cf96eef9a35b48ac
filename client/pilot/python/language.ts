import type { Language } from "../language.ts";
import { CAUTIONS, FOREIGN_NAMES, HINTS } from "./hints.ts";
import { snakeCase } from "./spelling.ts";

const OWN_WORDS: Record<string, string> = {
  "structuredClone": "copy.deepcopy",
  "Math": "math",
  "Infinity": "math.inf",
  "Uint8Array": "bytearray",
  "boolean": "bool",
  "string": "str",
  "void": "None",
  "undefined": "None",
  "never": "None",
  "true": "True",
  "false": "False",
};

function spell(code: string): string {
  return code.replace(
    /\w+/g,
    (name) => Object.hasOwn(OWN_WORDS, name) ? OWN_WORDS[name] : snakeCase(name),
  );
}

export const PYTHON: Language = {
  id: "python",
  log: "print",
  copy: "copy.deepcopy",
  indent: "    ",
  words: /#[^\n\v]*|("{3}|'{3})[^]*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2/g,
  takesAnySpace: false,
  starter: (game) =>
    `from slow_burn import DOWN, LEFT, RIGHT, UP

game = "${game}"


def pilot(state, memory):
    return 0
`,
  spell,
  spellType(type) {
    const listed = /(list\[.*\]|\w+|\{[^{}]*\}|^\[[^[\]]*\])\[\]/;
    return spell(type).replace(/readonly |Required<(.*)>|<\w*State>/g, "$1")
      .replace(/ArrayLike<(\w+)>/, "$1[]").replace(/\)(:| =>) /g, ") -> ").replaceAll(";", ",")
      .replace(listed, "list[$1]").replace(listed, "list[$1]");
  },
  modules: ["math", "random", "time", "copy", "slow_burn"],
  importing(name, source) {
    if (this.modules.includes(name)) {
      const line = `import ${name}\n`;
      return source.startsWith(line) || source.includes(`\n${line}`)
        ? undefined
        : { from: 0, insert: line };
    }
    const found = /^from slow_burn import (\([^)]*?(?=,?\s*\))|[\w, *]*[\w*])/m.exec(source);
    if (!found) return { from: 0, insert: `from slow_burn import ${name}\n` };
    if (found[1].split(/[^\w*]+/).some((each) => each === name || each === "*")) return undefined;
    return { from: found.index + found[0].length, insert: `, ${name}` };
  },
  foreignNames: FOREIGN_NAMES,
  hints: HINTS,
  cautions: CAUTIONS,
};
