import { chooseFile, download, otherPhone, paste, sheet, showImport, stored } from "./library.js";
import { puzzle, solve } from "./puzzles.js";
import { expect, expectAccessible, test } from "./support.js";

const DAY = 24 * 3_600_000;
const game = (black, date, moves) => `[White "ann99"]\n[Black "${black}"]\n[Date "${date}"]\n\n${moves} 0-1\n\n`;
const GAMES =
  game("bo", "2026.03.03", "1. e4 e5 2. Nf3 Nc6 3. Ba6 bxa6") +
  game("cy", "2026.03.02", "1. d4 d5 2. Nf3 Nf6 3. Bh6 gxh6") +
  game("di", "2026.03.01", "1. d4 d5 2. Nf3 Nf6 3. Bh6 gxh6");

async function leaveImport(app) {
  await app.page.locator('[data-games="3"]').waitFor();
  await app.press("Close");
  await sheet(app.page).waitFor({ state: "detached" });
}

test("imported games become patterns and puzzles, and a missed one returns, for that person, even from a backup", async ({ app, page, browser, baseURL }) => {
  await app.open();
  await showImport(app);
  await paste(app, GAMES);
  await app.press("Add all to Games");
  await expect(page.getByRole("heading", { name: "Which of these is you?" })).toBeVisible();
  await expectAccessible(page);
  await app.press("ann99");
  await app.press("Practice", sheet(page));
  await page.getByText("You left a piece to be taken in 3 of your last 3 reviewed games.").tap();
  await app.press("3 Mar 2026 · 3. Ba6");
  await app.expectFen(/^r1bqkbnr\/pppp1ppp\/B1n5/);
  await app.press("Close");
  await expect(page.getByText("2 new puzzles")).toBeVisible();
  await expectAccessible(page);

  await app.press("My mistakes");
  await expect(puzzle(page)).toContainText("In your game of 3 Mar 2026 you played Ba6 here.");
  await solve(app);
  await expect(puzzle(page)).toHaveAttribute("data-puzzle", "solved");
  await expectAccessible(page);
  await app.press("Next puzzle");
  await expect(puzzle(page)).toContainText("Bh6");
  await app.play("c1h6");
  await expect(puzzle(page)).toHaveAttribute("data-puzzle", "failed");
  await expect(puzzle(page)).toContainText("bishop");
  await app.press("Next puzzle");
  await expect(page.getByText(/You solved \d of \d at the first try/)).toBeVisible();
  await app.press("Overview");
  await expect(page.getByText("You are done for today")).toBeVisible();
  await app.press("Puzzles");
  await solve(app);
  await app.press("Overview");
  await expect(page.getByText("You have solved 1 puzzle")).toBeVisible();
  await app.press("Player 2");
  await expect(page.getByText("Finish a game, or import some")).toBeVisible();
  await expect(page.getByText("Puzzles begin gently")).toBeVisible();
  await app.press("Player 1");
  await app.press("Close");
  await app.choose("Games");
  const backup = await download(app, "Back up");

  const other = await otherPhone(browser, baseURL);
  await other.page.clock.setFixedTime(Date.now() + 2 * DAY);
  await other.open();
  await showImport(other);
  await chooseFile(other, backup.text);
  await other.press("Add all to Games");
  await leaveImport(other);
  await other.press("Close");
  await other.choose("Practice");
  await expect(other.page.getByText("1 repeat of what you missed.")).toBeVisible();
  await expect(other.page.getByText("You have solved 1 puzzle")).toBeVisible();
  await other.press("My mistakes");
  await expect(puzzle(other.page)).toContainText(/A repeat.*Bh6/);
  await other.reload();
  await solve(other);
  await expect(puzzle(other.page)).toHaveAttribute("data-puzzle", "solved");
  await other.page.context().close();
});

test("a game is reviewed when it ends, and its verdicts are sent only once they have been seen", async ({ app, page }) => {
  const exported = async () => {
    await app.choose("Share");
    const { text } = await download(app, "Download PGN");
    await app.press("Close");
    return text;
  };
  await app.open();
  await app.play("f2f3 e7e5 g2g4 d8h4");
  await app.press("Play again");
  await expect.poll(async () => Object.keys(await stored(page)).some((key) => key.startsWith("review/"))).toBe(true);
  await app.play("f2f3 e7e5 g2g4 d8h4");
  await expect.poll(async () => Object.keys(await stored(page)).filter((key) => key.startsWith("review/")).length).toBe(2);
  expect(await exported()).toContain("2. g4 Qh4# 0-1");
  await app.press("Review");
  await page.locator('[data-review="done"]').waitFor();
  await app.press("Close");
  expect(await exported()).toContain("2. g4 $4");
  await app.choose("Practice");
  await expect(app.control("My mistakes")).toBeEnabled();
});

test("a pattern's drill sets each position once, and not one that was dismissed", async ({ app, page }) => {
  await app.open();
  await showImport(app);
  await paste(app, GAMES);
  await app.press("Add all to Games");
  await leaveImport(app);
  await app.press("Close");
  await app.choose("Practice");
  await app.press("ann99");
  for (const [first, leave] of [["Ba6", "Dismiss this puzzle"], ["Bh6", "Next puzzle"]]) {
    await page.getByText("in 3 of your last 3").tap();
    await app.press("Practise these");
    await expect(puzzle(page)).toContainText(first);
    await app.press(leave);
    if (first === "Ba6") await app.press("Next puzzle");
    await app.press("Overview");
  }
});
