// Reads a class list as it comes from a spreadsheet or a register. What each row and column is can only
// be guessed, so the host is shown the guess, and can change it.

// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { ROOM_LIMITS } from "../../protocol/heats.ts";

export type Role = "name" | "first" | "last" | "id" | "team" | "skip";

export interface ClassList {
  /** Without any title or header. */
  rows: string[][];
  header?: string[];
  roles: Role[];
}

export interface Pupil {
  name: string;
  registerId?: string;
  team?: string;
  /** Why this row cannot be seated as it is. */
  flaw?: string;
  /** Something that the host should look at, which does not stop the row. */
  doubt?: string;
}

/** What a room has before the list is added. */
export interface KnownClass {
  members: Pick<Pupil, "name" | "registerId">[];
  teams: string[];
}

/** The first that fits a heading decides. */
const HEADINGS: [Role, RegExp][] = [
  [
    "last",
    /^(legal |preferred )?(last ?name|sur ?name|family ?name|nachname|familienname|nom( de famille)?|apellidos?|cognome|achternaam|sobrenome|nazwisko|фамилия|姓)$/,
  ],
  [
    "first",
    /^(legal |preferred )?(first ?name|fore ?name|given ?name|vorname|prénom|nombre|nome|voornaam|imię|имя|名)$/,
  ],
  [
    "id",
    /(^|\W)(id|upn|uln|number|no|nr|nummer|numéro|número|e-?mail( address)?|username)\W*$|学号|学籍番号/,
  ],
  ["team", /^(team|house|équipe|equipo)$/],
  [
    "name",
    /^((full|student|pupil|learner|display)('s)? ?)?(names?|naam|фио|姓名|氏名|名前|이름|الاسم|שם)$|^(students?|pupils?|élève|alumno|schüler(in)?)$/,
  ],
];
/** A title may stand over the list, in at most this many rows. */
const MOST_TITLE_ROWS = 5;
const DATE = /^\d{1,4}([./-])\d\d?\1\d\d(\d\d)?$/;
/** What a spreadsheet shows for a formula that failed. */
const FORMULA_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;

const plain = (text: string) => text.normalize("NFKC").toLowerCase().replace(/[\s_]+/g, " ").trim();
const filled = (row: string[]) => row.filter(Boolean).length;
const roleOfHeading = (heading: string) =>
  HEADINGS.find(([, words]) => words.test(plain(heading)))?.[0];

/** A row with no letter or digit is a gap or a rule. */
function tidy(rows: unknown[][]): string[][] {
  return rows.map((row) =>
    row.map((cell) => String(cell ?? "").replace(/\s+/g, " ").trim().replace(FORMULA_ERROR, ""))
  )
    .filter((row) => /[\p{L}\p{N}]/u.test(row.join("")));
}

/** A tab or a semicolon is in no name, so either is taken for the separator ahead of a comma. */
export function cellsIn(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, "\n").replace(/^sep=.\n/, "");
  const tables = ["\t", ";", ","].map((delimiter) =>
    tidy(Papa.parse<string[]>(lines, { delimiter }).data)
  );
  return tables.find((rows) => rows.filter(({ length }) => length > 1).length * 2 >= rows.length) ??
    tables[0];
}

export function readClassList(cells: unknown[][]): ClassList {
  const all = tidy(cells);
  const width = Math.max(0, ...all.map(({ length }) => length));
  const headerAt = all.slice(0, MOST_TITLE_ROWS + 1).findIndex((row) =>
    row.some((cell) => ["name", "first", "last"].includes(roleOfHeading(cell)!))
  );
  if (headerAt >= 0) {
    const header = Array.from({ length: width }, (_, i) => all[headerAt][i] ?? "");
    const rows = all.slice(headerAt + 1);
    const headed = header.map((heading) => roleOfHeading(heading) ?? "skip");
    // "No." may only count the rows, and then gives way to any other id.
    const counts = header.map((_, i) => isCount(columnOf(rows, i)));
    const hasRealId = headed.some((role, i) => role === "id" && !counts[i]);
    const named = headed.map((role, i) => hasRealId && counts[i] ? "skip" : role);
    // Beside a first name, "Name" is the last. Of several ids, the first is taken.
    const roles = named.map((role, i) =>
      named.indexOf(role) < i
        ? "skip"
        : role === "name" && named.includes("first")
        ? named.includes("last") ? "skip" : "last"
        : role
    );
    return { rows, header, roles };
  }
  const isWide = all.filter((row) => filled(row) > 1).length * 2 > all.length;
  const rows = all.slice(isWide ? all.findIndex((row) => filled(row) > 1) : 0);
  return { rows, roles: guessRoles(rows, width) };
}

function columnOf(rows: string[][], index: number): string[] {
  return rows.map((row) => row[index] ?? "").filter(Boolean);
}

function isCount(cells: string[]): boolean {
  return cells.length > 1 && cells.every((cell, row) => cell.replace(/\.$/, "") === `${row + 1}`);
}

function guessRoles(rows: string[][], width: number): Role[] {
  const roles: Role[] = [];
  for (let i = 0; i < width; i++) {
    const cells = columnOf(rows, i);
    const isDates = cells.filter((cell) => DATE.test(cell)).length * 2 > cells.length;
    const isGroup = rows.length > 3 && new Set(cells).size * 3 <= rows.length;
    const isId = cells.filter((cell) => /[\d@]/.test(cell)).length * 2 > cells.length;
    const names = roles.filter((role) => role === "name").length;
    if (isCount(cells) || isDates || isGroup || cells.length === 0) roles.push("skip");
    else if (isId && width > 1) roles.push(roles.includes("id") ? "skip" : "id");
    else roles.push(names < 2 ? "name" : "skip");
  }
  return roles;
}

export function pupilsIn(
  { rows, roles }: ClassList,
  room: KnownClass,
): Pupil[] {
  const pupils = rows.map((row) => {
    const cells = (role: Role) => row.filter((cell, i) => cell && roles[i] === role);
    const name = [...cells("first"), ...cells("name"), ...cells("last")].join(" ");
    return { name, registerId: cells("id").at(0), team: cells("team").at(0) };
  });
  const isRepeated = (field: "name" | "registerId", value: string) =>
    pupils.filter((pupil) => plain(pupil[field] ?? "") === plain(value)).length > 1;
  const memberWith = (field: "name" | "registerId", value: string) =>
    room.members.find((member) => plain(member[field] ?? "") === plain(value));
  return pupils.map(({ name, registerId, team }): Pupil => {
    const hasTeam = !!team && room.teams.some((each) => plain(each) === plain(team));
    const member = memberWith("name", name);
    const flaws = [
      !name && "There is no name in this row.",
      [...new Intl.Segmenter().segment(name)].length > ROOM_LIMITS.nameLength &&
      `A name can have ${ROOM_LIMITS.nameLength} characters. Shorten it.`,
      isRepeated("name", name) && "This name is in the list twice. Add an initial to one.",
    ];
    const doubts = [
      registerId && isRepeated("registerId", registerId) && "This id is in the list twice.",
      registerId && member?.registerId && member.registerId !== registerId &&
      `This is a member already, whose id will change from ${member.registerId}.`,
      member && "This is a member already, who keeps their seat.",
      registerId && memberWith("registerId", registerId) &&
      "A member has this id under another name. If this is them, rename them on the room’s page instead.",
      /[\d:]|^totals?\b/i.test(name) &&
      "Is this a pupil? If it is a title or a total, take its line out.",
      team && !hasTeam && `The room has no team ${team}, so that is left out.`,
    ];
    return {
      name,
      registerId,
      team: hasTeam ? team : undefined,
      flaw: flaws.find(Boolean) || undefined,
      doubt: doubts.find(Boolean) || undefined,
    };
  });
}
