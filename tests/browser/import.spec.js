import { readFileSync } from "node:fs";
import { chooseFile, expectStored, paste, sheet, showImport, storedMoves, toast } from "./library.js";
import { START, expect, test } from "./support.js";

const rows = readFileSync(new URL("../../crates/pgn/tests/cases/imports.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const SENTENCES = {
  "illegal move": /Game 1, line 1, move 2, f6: .*pinned/,
  "ambiguous move": /move 3, Nd2: Two knights can go to d2/,
  "another variant": /Crazyhouse/,
  "comment never closed": /comment opened on line 1 is not closed/,
  "the side not to move is in check": /Black is in check on White’s turn/,
  "two white kings": /White has two kings/,
  "pawn on the last rank": /a pawn stands on a8/,
};

test("one game or position opens at once, at its last position", async ({ app, page }) => {
  await app.open();
  for (const row of rows.filter((it) => /title above|FEN without|past a repetition/.test(it.case))) {
    await showImport(app);
    await paste(app, row.text);
    await app.expectFen(row.fen);
    await expect(app.result).toHaveCount(0);
    await app.reload();
    await app.expectFen(row.fen);
  }
  await expect.poll(() => storedMoves(page)).toHaveLength(3);
});

test("a fault is named, changes nothing, and the game up to there is offered", async ({ app, page }) => {
  await app.open();
  await showImport(app);
  for (const row of rows.filter((it) => SENTENCES[it.case]).reverse()) {
    await paste(app, row.text);
    await expect(sheet(page).getByRole("alert")).toContainText(SENTENCES[row.case]);
  }
  await expectStored(page, []);
  await app.press("Open the game up to there");
  await app.expectFen(/^rnbqkbnr\/pppp1ppp\/8\/4p2Q\/4P3\/.* b /);
});

test("several games give a list, and a bad one spoils no other", async ({ app, page }) => {
  const games = '[White "Zoë"]\r\n1. e4 -- *\r\n[White "Šárka"]\r\n1. d4 d5 0-1';
  await app.open();
  await showImport(app);
  await chooseFile(app, Buffer.from(`\uFEFF${games}`, "utf16le"));
  await expect(sheet(page)).toContainText("2 games found, 1 with a fault");
  await expect(sheet(page)).toContainText("Game 1, line 2, move 1: This is a null move");
  await page.getByRole("button", { name: /Šárka/ }).click();
  await app.expectResult("0-1", "recorded");
});

test("a file can be dropped on the board", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["1. c4"], "game.pgn"));
    return data;
  });
  await app.board.dispatchEvent("drop", { dataTransfer });
  await app.expectFen(/\/2P5\//);
});

test("a pasted link opens its game", async ({ app }) => {
  await app.open();
  await showImport(app);
  await paste(app, "Your turn: https://example.org/kibitz/#moves=c2c4.");
  await app.expectFen(/\/2P5\//);
});

test("what people really type opens, and another language is named", async ({ app, page }) => {
  await app.open();
  for (const [text, fen] of [
    ["Here is my game: 1. e4 c5", /\/2p5\/4P3\//],
    ["1) e4 d5 2) ed", /\/3P4\//],
    ["https://lichess.org/analysis/4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1", /^4k3/],
    ["1. e4 e5 2. Sf3 Sc6 3. Lb5", /\/1B2p3\//],
  ]) {
    await showImport(app);
    await paste(app, text);
    await app.expectFen(fen);
  }
  await expect(toast(page)).toContainText("read as German");
});

test("what is doubtful is said before anything opens", async ({ app, page }) => {
  await app.open();
  await showImport(app);
  for (const [text, doubt] of [
    ["1. e4 e5 2. Nf3 {attacks e5 Nc6 3. Bb5 {Spanish} a6 4. d4", /not closed: its brace/],
    ["1. f3 e5 2. g4 Qh4# 1-0", /contradicts the board/],
    ["1. e4 e5; 2. Nf3 Nc6; 3. Bb5", /“;” begins a comment/],
    ["https://lichess.org/abcdEFGH", /copy the PGN/],
    [`https://example.org/#fen=${"8/".repeat(30_000)}`, /far longer than any game/],
    ["1. e4 e5 3. Bc4 Nf6", /move 2 is missing/],
  ]) {
    await paste(app, text);
    await expect(sheet(page).getByRole("alert")).toContainText(doubt);
  }
  await app.press("Open it anyway");
  await app.expectFen(/\/2B1P3\//);
});

test("names saved as Windows-1251 are read", async ({ app }) => {
  const cyrillic = (name) => [...name].map((letter) => (letter < "А" ? letter.charCodeAt(0) : letter.charCodeAt(0) - 0x350));
  await app.open();
  await showImport(app);
  await chooseFile(app, cyrillic('[White "Иванов, Сергей"]\n[Black "Петрова, Мария"]\n1. e4 *'));
  await expect(app.seat("white")).toContainText("Иванов, Сергей");
});

test("what is empty, not text or over a limit is refused with the reason", async ({ app, page }) => {
  await app.open();
  await showImport(app);
  for (const [contents, reason] of [
    ["", "no game or position"],
    ["PK\x03\x04games.pgn", "not a text file"],
    [Buffer.alloc(20 * 2 ** 20 + 1, " "), "up to 20 MB"],
    ["Nf3 Nf6 Ng1 Ng8 ".repeat(501), "up to 2000 half-moves"],
    [`e4 ${"(".repeat(101)}`, "more than 100 deep"],
  ]) {
    await chooseFile(app, contents);
    await expect(sheet(page).getByRole("alert")).toContainText(reason);
  }
});

test("a large file shows progress, and closing the sheet abandons it", async ({ app, page }) => {
  await app.open();
  await showImport(app);
  await chooseFile(app, `1. e4 ${"(d4) ".repeat(3_000_000)}`);
  // The page presses Close itself, so that however fast it reads, it is still reading.
  await page.waitForFunction(() => {
    const reading = document.querySelector("progress[value]");
    if (reading) document.querySelector('dialog [aria-label="Close"]').click();
    return reading;
  });
  await app.press("Close");
  await app.expectFen(START);
});
