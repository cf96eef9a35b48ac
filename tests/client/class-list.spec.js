// A class list reads the same from whatever program it comes.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { writeXlsx } from "hucre/xlsx";
import writeExcelFile from "write-excel-file/universal";
import { openClassFile } from "../../client/rooms/class-file.ts";
import { cellsIn, pupilsIn, readClassList } from "../../client/rooms/class-list.ts";
import { fixture } from "../support/fixtures.js";

const read = (text, room = { members: [{ name: "Ada O", registerId: "9" }], teams: [] }) =>
  pupilsIn(readClassList(cellsIn(text)), room);
const summary = (text) => read(text).map(({ name, registerId }) => `${name} ${registerId}`);
const CLASS = ["Zoë O'Neil 007", "小明 王 0012", "Ola Łuk 0300"];
const ROWS = [["Zoë", "O'Neil", "007"], ["小明", "王", "0012"], ["Ola", "Łuk", "0300"]];

Deno.test("any separator, with or without a header and a title, gives the same class", () => {
  const header = ["First name", "Surname", "Student ID"];
  const title = ["Year 8 Computing", "", ""];
  for (const separator of ["\t", ",", ";"]) {
    for (const above of [[], [header], [title], [title, ["", "", ""], header]]) {
      for (const quote of ["", '"']) {
        const lines = [...above, ...ROWS].map((row) =>
          row.map((cell) => quote + cell + quote).join(separator)
        );
        for (
          const text of [
            lines.join("\n").replace("\n", "\r\n"),
            `${lines.join("\n")}\n-----`,
            `${lines.join("\r\n")}\r\n\r\n`,
          ]
        ) {
          assert.deepEqual(summary(text), CLASS, text);
        }
      }
    }
  }
});

Deno.test("headings decide the order of the columns, and one column is a list of names", () => {
  const turned = ROWS.map((row) => row.toReversed().join(";")).join("\n");
  assert.deepEqual(summary(`Nr.;Nachname;Vorname\n${turned}`), CLASS);
  for (const text of ["Ada L\nBo K", "Name\nAda L\nBo K", "1\tAda L\n2\tBo K"]) {
    assert.deepEqual(read(text).map(({ name }) => name), ["Ada L", "Bo K"], text);
  }
});

Deno.test("a repeated name stops its rows, and a repeated id or a present member is pointed out", () => {
  const pupils = read("Name,ID\nAda,1\nada,2\nBo,3\nCy,3\nDi,4\nEd,5", {
    members: [{ name: "Di" }],
    teams: [],
  });
  assert.deepEqual(pupils.map(({ flaw }) => !!flaw), [true, true, false, false, false, false]);
  assert.deepEqual(pupils.map(({ doubt }) => !!doubt), [false, false, true, true, true, false]);
});

Deno.test("a file opens however it was saved, and a wrong one says why", async () => {
  const text = ROWS.map((row) => row.join("\t")).join("\r\n");
  const open = (content, name = "class.csv") => openClassFile(new File([content], name));
  for (const saved of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le")]) {
    assert.deepEqual(summary((await open(saved)).text), CLASS);
  }
  const workbook = await open(await Deno.readFile(fixture("class.xlsx")), "class.xlsx");
  assert.deepEqual(summary(workbook.text), CLASS);
  assert.match(await open(Buffer.from("Zoë Ball\nAda", "latin1")), /CSV UTF-8/);
  assert.match(await open("PK\x03\x04\0\0", "class.ods"), /not a \.csv/);
  assert.match(await open("Ada", "class.xlsx"), /cannot be read/);
});

Deno.test("a workbook's ids are read as they are shown, whatever numbers they are stored as", async () => {
  const shown = [[7, "000", "007"], [41, "[$-409]General", "41"], [12, '"S"0000', "S0012"], [
    2026000123456,
    undefined,
    "2026000123456",
  ]];
  const rows = shown.map((
    [value, format],
    i,
  ) => [{ value: `Pupil ${"ABCD"[i]}` }, { value, format }]);
  const workbook = await writeExcelFile([[{ value: "Name" }, { value: "ID" }], ...rows]).toBlob();
  const { text } = await openClassFile(new File([workbook], "class.xlsx"));
  assert.deepEqual(read(text).map(({ registerId }) => registerId), shown.map(([, , id]) => id));
});

Deno.test("a workbook's covers and empty sheets are passed over, and a choice between two is not guessed", async () => {
  const open = async (...sheets) => {
    const workbook = await writeExcelFile(sheets.map((data, i) => ({ sheet: `S${i}`, data })))
      .toBlob();
    return await openClassFile(new File([workbook], "class.xlsx"));
  };
  assert.deepEqual(summary((await open([[null]], ROWS, [])).text), CLASS);
  const [cover, headed] = [[["Exported today"]], [["First name", "Surname", "ID"], ...ROWS]];
  assert.deepEqual(summary((await open(cover, headed, cover)).text), CLASS);
  for (const sheets of [[cover, ROWS], [headed, headed]]) {
    assert.match(await open(...sheets), /several sheets/);
  }
});

Deno.test("no count of rows, date of birth or failed formula is taken for an id", () => {
  const ids = (text) => read(text).map(({ registerId }) => registerId);
  assert.deepEqual(ids("No.,Name,Pupil ID\n1,Ada,040\n2,Bo,#N/A\n3,Cy,#REF!"), [
    "040",
    undefined,
    undefined,
  ]);
  assert.deepEqual(ids("No.,Name\n1,Ada\n2,Bo"), ["1", "2"]);
  assert.deepEqual(ids("Ada,1\nBo,2\nCy,7"), ["1", "2", "7"]);
  for (const date of ["10/01/2012", "2012-01-10", "1.2.12"]) {
    assert.deepEqual(ids(`Ada,${date},040\nBo,${date},041`), ["040", "041"], date);
  }
});

Deno.test("a workbook's hidden sheets and rows are left out", async () => {
  const workbook = await writeXlsx({
    sheets: [
      { name: "Old", rows: [["Ed"]], hidden: true },
      {
        name: "8B",
        rows: [["Left", "School", "1"], ...ROWS],
        rowDefs: new Map([[0, { hidden: true }]]),
      },
    ],
  });
  assert.deepEqual(summary((await openClassFile(new File([workbook], "class.xlsx"))).text), CLASS);
});

Deno.test("a title, a total and a member's id under a new name are pointed out", () => {
  assert.deepEqual(read("Class 8B\nAda\nBo\nTotal: 2").map(({ doubt }) => !!doubt), [
    true,
    false,
    false,
    true,
  ]);
  assert.match(read("Name,ID\nAdaeze,9")[0].doubt, /under another name/);
  assert.match(read("Name,ID\nAda O,10")[0].doubt, /id will change from 9/);
  assert.match(read("Ada\nTotal present")[1].doubt, /a total/);
});
