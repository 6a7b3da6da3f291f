// Setting up a game, and the people who play it.

import { expect, expectAccessible, test } from "./support.js";

const FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4";
const name = (page, index) => page.getByRole("textbox").nth(index);

test("a first face-to-face blitz game takes four taps", async ({ app, page }) => {
  await app.open();
  for (const control of ["New game", "Face to face", "3 + 2", "Start"]) {
    await expect(app.control(control)).toBeInViewport();
    await app.press(control);
  }
  await expect(page.locator("html")).toHaveAttribute("data-seating", "face");
  await expect(app.clock("black")).toHaveText("3:00");
});

test("what is typed and abandoned is not kept", async ({ app, page }) => {
  await app.open();
  await app.press("New game");
  await name(page, 0).fill("Ann");
  await app.press("Close");
  await app.press("New game");
  await expect(name(page, 0)).toHaveValue("");
});

test("a bad time is named beside Start, even with its fields folded away", async ({ app, page }) => {
  await app.open();
  await app.press("New game");
  await app.press("Custom");
  await page.getByRole("textbox", { name: "Player 1’s minutes" }).fill("soon");
  await page.locator("summary", { hasText: "Clock" }).click();
  await expect(page.getByText("from 0.1 to 600 minutes")).toBeInViewport();
  await expect(app.control("Start")).toBeDisabled();
});

test("changing the clock carries the match on, and says so", async ({ app, page }) => {
  await app.open();
  await app.play(FOOLS_MATE);
  await app.press("New game");
  await app.press("5 min");
  await expect(page.getByRole("checkbox", { name: "Carry on the match, from 0–1" })).toBeChecked();
  await app.press("Start");
  await expect(app.seat("black")).toContainText("Match 1–0");
});

test("someone who has played is picked in one tap, and keeps their own helps", async ({ app, page }) => {
  await app.open();
  for (const names of [["Ann", "Bo"], ["Cy", "Bo"]]) {
    await app.press("New game");
    for (const [index, typed] of names.entries()) await name(page, index).fill(typed);
    await app.press("Start");
  }
  await app.choose("Settings");
  await app.press("Everyone on this device");
  await page.locator("summary", { hasText: "Ann" }).click();
  await page.getByRole("checkbox", { name: "Show where a piece can go" }).uncheck();
  await app.press("Kite");
  await expectAccessible(page);
  await app.press("Close");
  await app.tap("e2");
  await app.expectMarked("move", ["e3", "e4"]);

  await app.playCpu("Ann");
  await expect(app.seat("white").locator("img")).toHaveAttribute("src", /kite/);
  await app.tap("e2");
  await app.expectMarked("selected", ["e2"]);
  await app.expectMarked("move", []);
});

test("beating an opponent ticks it and suggests the next", async ({ app, page }) => {
  const replies = `const moves = ["f7f6", "g7g5"];
    onmessage = ({ data }) => data.startsWith("go") && postMessage("bestmove " + moves.shift());`;
  await page.route(/\/engine\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: replies }));
  await app.open();
  await app.playCpu("Level 1, Pip the chick");
  await app.play("e2e4 d2d4 d1h5");
  await expect(app.control("Try Dawdle the snail next", app.result)).toBeVisible();
  await app.press("New game");
  await expect(app.control("Level 1, Pip the chick, beaten")).toBeChecked();
  await expect(page.getByRole("dialog")).toContainText("rated under 800");
  await app.press("Try Dawdle the snail next");
  await app.press("Start");
  await expect(app.seat("black")).toContainText("Dawdle the snail");
});

test("Chess960 starts by its number, keeps it for a rematch, and castles onto the rook", async ({ app, page }) => {
  await app.open();
  await app.press("New game");
  await page.locator("summary", { hasText: "More choices" }).click();
  await page.locator("summary", { hasText: "Starting position" }).click();
  await app.press("Chess960");
  await page.getByRole("textbox", { name: /^Number/ }).fill("0");
  await app.press("Start");
  await app.expectFen(/^bbqnnrkr/);
  await app.play("e2e4");
  for (const control of ["Resign", "Resign", "Play again"]) await app.press(control);
  await app.expectFen(/^bbqnnrkr.*PPPPPPPP/);
  await expect(app.bar).toContainText("Colours have swapped");

  await page.goto("./#variant=chess960&fen=r5kr/pppppppp/8/8/8/8/PPPPPPPP/R5KR_w_KQkq");
  await app.expectFen(/^r5kr/);
  await app.play("g1h1 g8a8");
  await app.expectFen(/^2kr3r.*R4RK1 w -/);
});

test("a premove is played as soon as the CPU has replied", async ({ app, page }) => {
  let release;
  const held = new Promise((done) => (release = done));
  await page.route(/\/engine\.js$/, (route) => held.then(() => route.continue()));
  await app.open();
  await app.choose("Settings");
  await page.getByRole("checkbox", { name: /Premoves/ }).check();
  await app.press("Close");
  await app.playCpu();
  await app.play("e2e4");
  for (const square of ["g1", "f3"]) await app.square(square).tap();
  await expect(app.square("f3")).toHaveAccessibleName(/premove/);
  release();
  await app.expectFen(/5N2/);
});

test("New game fits one screen, whoever the opponent", async ({ app, page }) => {
  await app.open();
  await app.press("New game");
  for (const opponent of ["vs CPU", "By link", "Nearby", "2 players"]) {
    await app.press(opponent);
    await expect(page.locator("summary", { hasText: "More choices" })).toBeInViewport({ ratio: 1 });
  }
});

test("a master is asked for by its rating", async ({ app, page }) => {
  const replies = `let asked = "";
    onmessage = ({ data }) => (asked += data + ";", data.startsWith("go") && postMessage(/LimitStrength value true;.*Elo value 2500/.test(asked) ? "bestmove c7c5" : "bestmove a7a6"));`;
  await page.route(/\/engine\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: replies }));
  await app.open();
  await app.playCpu("Rated 2500, Inkwell the raven");
  await app.play("e2e4");
  await app.expectFen(/2p5/);
});
