// Visits every screen and sheet, on a new device or on one that is full.

import { expect } from "@playwright/test";
import { link } from "./app.js";
import { cards, paste, sheet, showImport } from "./library.js";
import { puzzle, solve } from "./puzzles.js";

const NAME = "Maximiliane Wolfeschlegel";
const CLASS = "Ann Bo Cy Dimitrios Ed Flo Gus Hal Ivy Jo Kit".split(" ");
const QUESTION = "Look for the square from which the knight attacks two pieces at once. ".repeat(5).slice(0, 300);
const FORK = "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1";
export const LONGEST_EXERCISE = `${link({ fen: FORK, moves: "b5c7 e8d7 c7a8", view: "solve" })}&task=${encodeURIComponent(QUESTION)}`;
const GAMES = [
  "1. e4 e5 2. Nf3 Nc6 3. Ba6 bxa6 0-1",
  "1. d4 d5 2. Nf3 Nf6 3. Bh6 gxh6 0-1",
  "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
  "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1",
  "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 1/2-1/2",
  "1. c4 e5 2. g3 *",
].map((moves, day) => `[White "${NAME}"]\n[Black "${CLASS[day]} Papadopoulou"]\n[Date "2026.03.0${day + 1}"]\n\n${moves}\n\n`);

const unfold = (app, text) => app.page.locator("summary", { hasText: text }).first().tap();

/** Leaves a class of people, and one with a long name who has games, mistakes, puzzles and stars. */
export async function fillDevice(app) {
  const { page } = app;
  await app.open();
  await app.choose("Settings");
  await app.press("Everyone on this device");
  await unfold(app, "Player 1");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill(NAME);
  await page.keyboard.press("Enter");
  await unfold(app, "Add people");
  await page.getByRole("textbox", { name: "Names, one on each line" }).fill(CLASS.join("\n"));
  await app.press("Add");
  await app.press("Close");
  await showImport(app);
  await paste(app, GAMES.join(""));
  await app.press("Add all to Games");
  await expect(cards(page)).toHaveCount(GAMES.length);
  await app.follow("#view=learn&topic=rook");
  await app.play("d2d6");
  await app.press("Next");
  await app.follow("#view=puzzles");
  for (let solved = 0; solved < 7; solved++) {
    await expect(puzzle(page)).toHaveAttribute("data-puzzle", "open");
    await solve(app);
    await app.press("Next puzzle");
  }
  await app.press("Overview");
  await page.getByText(/of your last 5 reviewed/).first().waitFor();
}

/** Calls `look` with the name of each. */
export async function visitEveryScreen(app, look) {
  const { page } = app;
  const show = async (name, ...controls) => {
    for (const control of controls) await app.choose(control);
    await page.locator(".screen main").waitFor();
    await expect(page.locator('.loading, [aria-busy="true"]')).toHaveCount(0);
    await look(name);
  };
  const showSheet = async (name, ...controls) => {
    await show(name, ...controls, name);
    await app.press("Close", sheet(page));
  };

  await app.open();
  await show("Play");
  for (const name of ["Menu", "New game", "vs CPU", "Settings"]) await showSheet(name);
  await showSheet("Everyone on this device", "Settings");
  await show("Practice", "Practice");
  await show("Puzzles", "Puzzles");
  await solve(app);
  await show("A solved puzzle");
  await show("Easy puzzles", "Overview", "Easy puzzles");
  await show("Games", "Overview", "Games");
  await showSheet("Import");
  await show("Learn", "Learn");
  await show("For parents", "For parents and teachers");
  for (const [name, view] of [["A stage", "learn&topic=knight"], ["A lesson", "learn&topic=skewer"], ["A little game", "learn&topic=race"], ["The book", "book&topic=castling"]]) {
    await app.follow(`#view=${view}`);
    await show(name);
  }
  await app.follow(LONGEST_EXERCISE);
  await show("An exercise by link");
  await app.open({ fen: FORK, view: "edit" });
  await show("Set up a position");
  await show("Make an exercise", "Make an exercise");
  await app.follow("#view=clock");
  await show("Chess clock");

  await app.open({ moves: "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6" });
  await show("A game");
  for (const name of ["Moves", "Share", "Type a move"]) await showSheet(name);
  await app.play("h5f7");
  await show("A result");
  await app.press("Review");
  await page.locator('[data-review="done"]').waitFor();
  await show("Review");
  await page.locator('[data-ply="6"]').tap();
  await show("A blunder");
  await show("Analysis", "Analyse");
  await app.open();
  for (const control of ["New game", "Start"]) await app.choose(control);
  await app.play("f2f3 e7e5 g2g4 d8h4");
  await show("My mistakes", "Practice", "My mistakes");
  await app.open();
  await show("Nearby", "New game", "Nearby", "Start");
}
