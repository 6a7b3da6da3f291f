// A child who learns alone, and the parent or teacher who looks on.

import { otherPhone, toast } from "./library.js";
import { puzzle, solve } from "./puzzles.js";
import { expect, expectAccessible, test } from "./support.js";

const note = (page) => page.locator(".lesson-note");
const kept = (page, moves) => page.waitForFunction((moves) => JSON.stringify(history.state).includes(moves), moves);

const catchLinks = (page) => page.addInitScript(() => navigator.clipboard && (navigator.clipboard.writeText = async (text) => (window.copied = text)));
const copied = async (page) => (await page.waitForFunction(() => window.copied)).jsonValue();

test("a useless tap and a miss are answered in picture and sound", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  await app.follow("#view=learn&topic=mate");
  await app.tap("d4");
  await expect(note(page)).toContainText("First tap one of your pieces.");
  await expect(app.square("a1")).toHaveAttribute("data-extras", /hint/);
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(1);
  await app.play("a1a7");
  await expect(note(page)).toHaveAttribute("data-state", "missed");
  await expect(page.locator(".arrows .danger")).toHaveCount(1);
  await expectAccessible(page);
  await app.tap("d4");
  await app.play("a1a8");
  await expect(note(page)).toHaveAttribute("data-state", "done");
});

test("reading aloud stays on, and uses only a voice on the device", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: "en-GB", localService, default: !localService }));
    speechSynthesis.speak = ({ text, voice }) => text && window.said.push([text, voice.localService]);
  });
  const last = () => page.evaluate(() => window.said.at(-1));
  await app.follow("#view=learn&topic=rook");
  await app.press("Read aloud");
  await app.play("d2d6");
  await expect.poll(last).toEqual(["Well done!", true]);
  await app.press("Next");
  await expect.poll(last).toEqual([expect.stringContaining("The rook goes"), true]);
});

test("the book takes any right answer, and keeps an exercise through a reload", async ({ app, page }) => {
  await app.follow("#view=book&topic=tips");
  const tap = async (...cells) => {
    for (const cell of cells) await page.locator(`[data-cell="${cell}"]`).tap();
  };
  await tap("d2", "d4");
  await expect(note(page)).toHaveAttribute("data-state", "done");
  await app.press("Develop");
  await tap("g1", "f3");
  await kept(page, "g1f3");
  await app.reload();
  await expect(app.control("Develop")).toBeChecked();
  await expect(page.locator('[data-cell="f3"]')).toHaveAccessibleName(/white knight/);
});

test("easy puzzles come in a set with stars and an end", async ({ app, page }) => {
  await app.follow("#view=puzzles&topic=easy");
  await expect(puzzle(page)).toContainText("has just");
  for (let place = 1; place <= 5; place++) {
    await expect(puzzle(page)).toContainText(`${place} of 5`);
    if (place === 3) await expect(puzzle(page)).toContainText("Save it.");
    await solve(app);
    await app.press("Next puzzle");
  }
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expectAccessible(page);
  await app.press("Another set");
  await expect(puzzle(page)).toContainText("1 of 5");
});

test("an easy set is one person's own, and waits for them", async ({ app, page }) => {
  const switchTo = async (from, to) => {
    await page.getByRole("button", { name: new RegExp(from) }).tap();
    await app.press(to);
    await page.keyboard.press("Escape");
  };
  await app.follow("#view=puzzles&topic=easy");
  await solve(app);
  await expect(puzzle(page)).toContainText("You took their");
  await app.press("Next puzzle");
  await expect(puzzle(page)).toContainText("2 of 5");
  await switchTo("Player 1", "Player 2");
  await expect(puzzle(page)).toContainText("1 of 5");
  await switchTo("Player 2", "Player 1");
  await expect(puzzle(page)).toContainText("2 of 5");
  await app.follow("#view=puzzles&topic=easy");
  await expect(puzzle(page)).toContainText("2 of 5");
});

test("a beginner is shown what matters, and then reviews three moments with no notation", async ({ app, page }) => {
  await app.open();
  await app.choose("Learn");
  await app.press("A real game against Pip the chick");
  await app.press("2 players");
  await app.press("Side by side");
  await app.press("Start");
  await app.play("e2e4 d7d5");
  await app.expectNotice("piece-attacked");
  await app.play("e4d5 d8d5 d1g4");
  await app.press("Play it anyway");
  await app.play("c8g4");
  await app.choose("Review");
  for (const title of ["You did this well", "Something to learn", "Try this one again"]) {
    await expect(note(page)).toContainText(title, { timeout: 100_000 });
    await expect(note(page)).not.toContainText(/[a-h][1-8]/);
    await expect(page.locator(".arrows > *").first()).toBeAttached();
    if (title === "Something to learn") {
      await expect(note(page)).toContainText("you could lose your queen");
      await app.play("d1g4");
      await kept(page, "d1g4");
      await page.reload();
      await expect(note(page)).toContainText(title);
    }
    if (title !== "Try this one again") await app.press("Next");
  }
  await expectAccessible(page);
  await app.press("Whole review");
  await expect(page.locator("[data-ply]")).toHaveCount(6);
});

test("a parent sees everyone, one child's week, and what comes next", async ({ app, page }) => {
  await catchLinks(page);
  await app.follow("#view=learn&topic=rook");
  await app.play("d2d6");
  await app.press("All stages");
  await expect(page.getByRole("button", { name: /The rook.*1 of 3 stars.*1 of 7/ })).toBeVisible();
  await app.press("For parents and teachers");
  await expect(page.getByRole("row", { name: /Player 1/ })).toHaveText(/Player 1\s*0\/\d+\s*3\s*–\s*1/);
  await expect(page.getByText("1 new board solved")).toBeVisible();
  await expectAccessible(page);
  await app.press("Player 2");
  await expect(page.getByText("Nothing this week")).toBeVisible();
  await page.locator("summary", { hasText: "All stages" }).tap();
  await app.press("The skewer");
  await page.goto(await copied(page));
  await expect(page.locator("[data-exercise]")).toHaveAttribute("data-exercise", "skewer/0");
});

test("a position is made into an exercise, which another phone solves and does not store", async ({ app, page, browser, baseURL }) => {
  await catchLinks(page);
  await app.open({ fen: "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1", view: "edit" });
  await app.press("Make an exercise");
  await app.play("b5c7 e8d7 c7a8");
  await page.getByLabel("Your question").fill("<b>Fork</b> & win?");
  await kept(page, "Fork");
  await page.reload();
  await expect(page.getByLabel("Your question")).toHaveValue("<b>Fork</b> & win?");
  await expectAccessible(page);
  await app.press("Send link");
  const other = await otherPhone(browser, baseURL);
  await other.page.goto(await copied(page));
  await expect(puzzle(other.page)).toContainText("White to move. <b>Fork</b> & win?");
  await other.play("h2h3");
  await expect(puzzle(other.page)).toHaveAttribute("data-puzzle", "failed");
  await other.press("Again");
  await solve(other);
  await other.press("Close");
  await other.choose("Games");
  await expect(other.page.locator("[data-games]")).toHaveAttribute("data-games", "0");
  await other.page.context().close();
});

test("a link to an unknown lesson, or to an exercise with no solution, says so", async ({ app, page }) => {
  for (const view of ["learn", "book", "puzzles"]) {
    await app.follow(`#view=${view}&topic=zebra`);
    await expect(toast(page)).toContainText("topic=zebra");
  }
  await app.follow("#view=solve");
  await expect(toast(page)).toContainText("no moves for a solution");
});
