// Playing with a keyboard and a screen reader.

import { desktop, expect, test } from "./support.js";

test.use(desktop);

/** A player who has only the keys, and hears what the page announces. */
class Listener {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.keys = app.page.keyboard;
  }

  async open(game) {
    await this.app.open(game);
    await this.page.evaluate(() => {
      window.heard = [];
      const note = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((n) => window.heard.push(n.textContent)));
      new MutationObserver(note).observe(document.querySelector("#announcer"), { childList: true });
    });
  }

  /** Expects exactly these announcements since the last call. */
  async hears(...sentences) {
    await expect.poll(() => this.page.evaluate(() => window.heard)).toEqual(sentences);
    await this.page.evaluate(() => (window.heard = []));
  }

  async tabTo(target) {
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element.contains(document.activeElement))) return;
      await this.keys.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async activate(name) {
    await this.tabTo(this.app.control(name));
    await this.keys.press("Enter");
  }

  async walkTo(square) {
    await this.app.ready();
    await this.tabTo(this.app.board);
    const from = await this.page.evaluate(() => document.activeElement.dataset.square);
    const sign = (await this.app.board.getAttribute("data-bottom")) === "white" ? 1 : -1;
    for (const [axis, less, more] of [[0, "ArrowLeft", "ArrowRight"], [1, "ArrowDown", "ArrowUp"]]) {
      const steps = (square.charCodeAt(axis) - from.charCodeAt(axis)) * sign;
      for (let step = 0; step < Math.abs(steps); step++) await this.keys.press(steps < 0 ? less : more);
    }
    await expect(this.app.square(square)).toBeFocused();
  }

  async move(from, to) {
    for (const square of [from, to]) {
      await this.walkTo(square);
      await this.keys.press("Enter");
    }
  }

  async type(move) {
    await this.app.ready();
    await this.tabTo(this.app.board);
    await this.keys.press("m");
    await expect(this.page.getByRole("textbox", { name: "Your move" })).toBeFocused();
    await this.keys.type(`${move}\n`);
  }
}

test("a whole game, with a take-back and a promotion, is played and reviewed by keyboard", async ({ app, page }) => {
  const player = new Listener(app);
  await player.open();
  await player.move("e2", "e4");
  await player.hears("White pawn to e4");
  await app.ready();
  await expect(app.board).toHaveAttribute("data-bottom", "black");
  await expect(app.square("e4")).toBeFocused();

  await player.move("e7", "e5");
  await player.hears("Black pawn to e5");
  await player.activate("Take back");
  await player.hears("Player 2 (Black) asks to take back 1… e5. Is that OK, Player 1?");
  await expect(app.control("Decline")).toBeFocused();
  for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await player.hears("Taken back. Black to move.");

  for (const [typed, said] of [
    ["f5", "Black pawn to f5"],
    ["exf5", "White pawn takes pawn on f5"],
    ["g7 g6", "Black pawn to g6"],
    ["fxg6", "White pawn takes pawn on g6"],
    ["nc6", "Black knight to c6"],
    ["gxh7", "White pawn takes pawn on h7"],
    ["a6", "Black pawn to a6"],
  ]) {
    await player.type(typed);
    await player.hears(said);
  }
  await player.move("h7", "g8");
  await expect(app.control("Queen")).toBeFocused();
  await page.keyboard.press("Enter");
  await player.hears("White pawn takes knight on g8, promotes to queen");
  await expect(app.square("g8")).toBeFocused();
  await player.move("a6", "a5");
  await player.hears("Black pawn to a5");
  await player.move("g8", "g6");
  await player.hears("White queen to g6, checkmate. Player 1 wins. White checkmated Black.");

  await player.activate("Review");
  await expect(page.locator("[data-review]")).toHaveAttribute("data-review", "done");
  await player.activate("First move");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#announcer")).toContainText("White pawn to e4");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#announcer")).toContainText("Black pawn to f5");
});

test("squares say their state, and Escape puts the piece down", async ({ app, page }) => {
  const player = new Listener(app);
  await player.open({ moves: "e2e4 d7d5" });
  await player.walkTo("e4");
  await page.keyboard.press("Enter");
  await expect(app.square("e4")).toHaveAccessibleName("e4, white pawn, selected");
  await expect(app.square("e5")).toHaveAccessibleName("e5, empty, can move here");
  await expect(app.square("d5")).toHaveAccessibleName("d5, black pawn, can capture");
  await expect(page.locator('[data-square][tabindex="0"]')).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(app.square("e4")).toHaveAccessibleName("e4, white pawn");
});

test("a typed move is refused in the board's own words, and nonsense is named", async ({ app, page }) => {
  const player = new Listener(app);
  await player.open({ moves: "e2e4 e7e5 d1h5" });
  await player.type("f6");
  await player.hears("Your pawn is pinned: moving it there would expose your king to the queen on h5.");
  await app.expectNotice("pinned");
  await player.type("Sf6");
  await expect(page.getByRole("dialog")).toContainText("S is not an English piece letter");
});

test("keys read out the last move, the clocks and the pieces", async ({ app, page }) => {
  const player = new Listener(app);
  await player.open({ fen: "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", moves: "e1g1" });
  await player.tabTo(app.board);
  for (const key of "lcw") await page.keyboard.press(key);
  await player.hears("White castles kingside", "This game has no clocks.", "White: king on g1; rooks on a1 and f1");
});

test("a dialog holds the focus and gives it back", async ({ app, page }) => {
  const player = new Listener(app);
  await player.open();
  await player.walkTo("d2");
  await page.keyboard.press("?");
  await expect(page.locator("dialog:modal")).toContainText("Type a move");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(app.square("d2")).toBeFocused();

  await player.activate("Menu");
  await player.activate("Settings");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.control("Menu")).toBeFocused();
});

test("moves are spoken aloud by a voice on the device, once that is switched on", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: "en-GB", localService, default: !localService }));
    speechSynthesis.speak = ({ text, voice }) => window.said.push(voice.localService ? text : "sent to a server");
  });
  await app.open();
  await app.play("e2e4");
  await app.choose("Settings");
  await page.getByRole("checkbox", { name: "Speak moves aloud" }).check();
  await app.press("Close");
  await app.play("g8f6");
  // The silence is said inside a tap, which iOS needs before it will speak.
  expect(await page.evaluate(() => window.said)).toEqual(["", "Black knight to f6"]);
});

test("a typed move that is refused never plays another in its place", async ({ app, page }) => {
  const italian = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5";
  for (const [moves, typed] of [[italian, "Kh1"], [`${italian} e1f1 g8f6`, "O-O"]]) {
    await app.open({ moves });
    const fen = await app.fen();
    await app.choose("Type a move");
    await page.getByRole("textbox").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.locator("dialog").getByRole("alert")).not.toBeEmpty();
    await app.expectFen(fen);
  }
});

test("a screen reader's click plays a move and promotes, though it counts as one click", async ({ app }) => {
  const click = (target) =>
    target.evaluate((element) => element.dispatchEvent(new PointerEvent("click", { bubbles: true, detail: 1, pointerType: "" })));
  await app.open({ fen: "7k/P7/8/8/8/8/8/K7 w - - 0 1" });
  for (const target of [app.square("a7"), app.square("a8"), app.control("Rook")]) await click(target);
  await app.expectFen(/^R6k/);
});
