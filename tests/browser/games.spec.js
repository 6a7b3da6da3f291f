import { cards, chooseFile, download, expectStored, oldGame, otherPhone, paste, sheet, showImport, stored, storedMoves } from "./library.js";
import { App, START, expect, expectAccessible, test } from "./support.js";

const FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4";

test("every game with a move is kept, and can be resumed or reviewed", async ({ app, page }) => {
  await app.open({ moves: FOOLS_MATE });
  await app.open({ moves: "e2e4 c7c5" });
  const sicilian = await app.fen();
  await app.open({ fen: START });
  await app.choose("Games");
  await expect(cards(page)).toHaveText([/White to move.*Sicilian Defense.*\d{4} · 1 move/, /Black won by checkmate/]);
  await expect(cards(page).first().locator(".piece")).toHaveCount(32);
  await expect(page.locator("[data-board], [data-square]")).toHaveCount(0);

  await app.press("Resume");
  await app.expectFen(sicilian);
  await app.play("g1f3");
  await app.choose("Games");
  await expect(cards(page)).toHaveCount(2);
  await app.press("Review", cards(page).last());
  await expect(page.locator("[data-review] [data-ply]")).toHaveCount(4);
});

test("a deletion can be undone, by keyboard", async ({ app, page }) => {
  await app.open({ moves: "e2e4" });
  await app.choose("Games");
  await app.control("Delete").press("Enter");
  await expect(app.control("Undo")).toBeFocused();
  await expectStored(page, []);
  await page.keyboard.press("Enter");
  await expect(app.control("Resume")).toBeVisible();
  await expectStored(page, ["e2e4"]);
});

test("a deleted game does not come back from the board", async ({ app, page }) => {
  await app.open();
  await app.startTimedGame();
  await app.play("e2e4");
  await app.choose("Games");
  await app.press("Delete");
  await expectStored(page, []);
  await app.press("Close");
  await app.reload();
  await app.expectFen(START);
  await app.choose("Games");
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("a backup restores games, people, scores and reviews, and restoring twice adds nothing", async ({ app, browser, baseURL, page }) => {
  await app.open({ moves: "d2d4" });
  await app.choose("New game");
  await page.getByRole("textbox").first().fill("Ann");
  await app.press("Start");
  await app.play(FOOLS_MATE);
  await app.press("Play again");
  await app.play(FOOLS_MATE);
  await app.press("Review");
  await expect(page.locator("[data-review]")).toHaveAttribute("data-review", "done");
  await app.press("Close");
  await app.choose("Games");
  await expect(cards(page).first()).toContainText("accuracy");
  const [backup, before] = [await download(app, "Back up"), await storedMoves(page)];
  expect(backup.name).toMatch(/^kibitz-backup-\d{4}-\d\d-\d\d\.pgn$/);

  const other = await otherPhone(browser, baseURL);
  await other.open();
  await showImport(other);
  await chooseFile(other, backup.text);
  await other.press("Add all to Games");
  await expect(sheet(other.page)).toContainText("Added 3 games. 1 person was added.");
  await other.press("Add all to Games");
  await expect(sheet(other.page)).toContainText("Added 0 games. 3 were already here.");
  await other.press("Close");
  await other.press("Ann");
  await expect(cards(other.page)).toHaveText([/Won by checkmate.*\d+% accuracy/, /Lost by checkmate/]);
  await expectStored(other.page, before);
  expect(Object.values(await stored(other.page)).join()).toContain('"earlier_score":[2,0]');
  await other.page.context().close();
});

async function addGames(app, count, game) {
  await showImport(app);
  await chooseFile(app, Array.from({ length: count }, (_, index) => game(index)).join("\n\n"));
  await app.press("Add all to Games");
  await expect(sheet(app.page)).toContainText(`Added ${count} games.`);
  await app.press("Close");
}

test("a long list is built only as far as it is scrolled, and keeps its place", async ({ app, page }) => {
  await app.open();
  await addGames(app, 300, (round) => `[White "No. ${round}"] 1. e4 1-0`);
  await expect(page.locator("[data-games]")).toHaveAttribute("data-games", "300");
  await expect(cards(page)).toHaveCount(20);
  await cards(page).last().scrollIntoViewIfNeeded();
  const row = cards(page).nth(30);
  await row.scrollIntoViewIfNeeded();
  expect(await cards(page).count()).toBeLessThan(100);

  await app.press("View", row);
  await expect(page.locator("[data-review]")).toBeVisible();
  await page.goBack();
  await expect(row).toBeInViewport();
  const top = () => page.evaluate(() => [scrollY, JSON.parse(history.state).trail[0].scroll]);
  const [scrolled] = await top();
  await expect.poll(top).toEqual([scrolled, scrolled]);
  await app.reload();
  await expect.poll(top).toEqual([scrolled, scrolled]);
});

test("games are searched and filtered, and several are exported or deleted at once", async ({ app, page }) => {
  await app.open();
  await addGames(app, 6, (index) => `[White "${index % 2 ? "Ann" : "Bo"}"] [Round "${index}"] 1. e4 ${index < 2 ? "c5 1-0" : "e6 *"}`);
  await page.getByRole("searchbox").fill("ann");
  await expect(cards(page)).toHaveCount(3);
  await page.getByRole("searchbox").fill("sicilian");
  await expect(cards(page)).toHaveCount(2);
  await page.getByRole("searchbox").fill("");
  await app.press("Filter");
  await app.press("Won");
  await expect(app.control("Player 1")).toBeChecked();
  await expect(cards(page)).toHaveCount(0);
  await app.press("Everyone");
  await app.press("Unfinished");
  await expect(cards(page)).toHaveCount(4);

  await app.press("Select");
  await app.press("Select all");
  await expect(page.getByText("4 selected")).toBeVisible();
  await cards(page).first().getByRole("checkbox").uncheck();
  expect((await download(app, "Export")).text.match(/1\. e4 e6/g)).toHaveLength(3);
  await app.press("Delete");
  await expect(page.locator("[data-games]")).toHaveAttribute("data-games", "3");
});

test("a search unticks what was selected, and ignores accents", async ({ app, page }) => {
  await app.open();
  await addGames(app, 2, (index) => `[White "${index ? "José" : "Bo"}"] 1. e4 *`);
  await app.press("Select");
  await app.press("Select all");
  await expect(page.getByText("2 selected")).toBeVisible();
  await page.getByRole("searchbox").fill("jose");
  await expect(cards(page)).toHaveText([/José/]);
  await expect(page.getByText("0 selected")).toBeVisible();
});

test("an undo can be redone, and dismissing it erases nothing", async ({ app, page }) => {
  await app.open();
  await addGames(app, 2, (round) => `[Round "${round}"] 1. e4 *`);
  await app.press("Delete", cards(page).first());
  for (const [control, games] of [["Undo", 2], ["Redo", 1]]) {
    await expect(cards(page)).toHaveCount(3 - games);
    await app.press(control);
    await expect(cards(page)).toHaveCount(games);
  }
  await app.press("Dismiss");
  await expect(app.control("Undo")).toHaveCount(0);
  await page.getByText("Recently deleted or imported").tap();
  await app.press("Undo", page.getByRole("group", { name: "Deleted 1 game." }));
  await expect(cards(page)).toHaveCount(2);
});

test("an import can be undone after Back, in another tab", async ({ app, context, page }) => {
  await app.open({ moves: "d2d4" });
  await addGames(app, 3, (round) => `[Round "${round}"] 1. e4 *`);
  await page.goBack();
  await app.ready();
  const other = new App(await context.newPage());
  await other.open();
  await other.choose("Games");
  await other.press("Undo");
  await expectStored(page, ["d2d4"]);
});

test("viewing an old game disturbs neither it nor the one in progress", async ({ app, page }) => {
  await app.open({ moves: FOOLS_MATE });
  await app.open({ moves: "e2e4" });
  const playing = await app.fen();
  await app.choose("Games");
  await app.press("View");
  await expect(page.locator("[data-ply]")).toHaveCount(4);
  await expect(app.control("Take back")).toBeHidden();
  await app.press("Close");
  await expect(cards(page)).toHaveCount(2);
  await app.press("Close");
  await app.expectFen(playing);
});

test("a finished game keeps its moves: playing on makes a copy", async ({ app, page }) => {
  await app.open();
  await app.play(FOOLS_MATE);
  await app.reload();
  await app.press("Take back");
  await app.press("Allow");
  await expectStored(page, ["f2f3 e7e5 g2g4", FOOLS_MATE]);
});

test("a game is not stored again from its link or its own PGN", async ({ app, page }) => {
  await app.open({ moves: "e2e4" });
  await app.open({ moves: "e2e4" });
  await app.play("e7e5");
  await app.choose("Share");
  const { text } = await download(app, "Download PGN");
  await app.press("Close");
  await app.play("g1f3");
  await showImport(app);
  await paste(app, text);
  await expect(page.getByText("already in Games")).toBeVisible();
  await expectStored(page, ["e2e4 e7e5 g1f3"]);
});

test("a game from version 1 is listed under its own names", async ({ app, page }) => {
  await app.open();
  await page.evaluate((record) => localStorage.setItem("kibitz.game.1710500000000", record), oldGame("e2e4", { names: ["Zoë", ""] }));
  await app.reload();
  await app.choose("Games");
  await expect(cards(page)).toHaveText([/Zoë.*Player 2.*Mar 2024/]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`Games, Share and Import are accessible in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open({ moves: FOOLS_MATE });
    await page.evaluate(() => localStorage.setItem("kibitz.game.1", "{"));
    await app.open({ moves: "e2e4" });
    await app.choose("Games");
    await app.press("Delete", cards(page).filter({ hasText: "checkmate" }));
    await app.press("Filter");
    await expect(app.control("Undo")).toBeVisible();
    await expectAccessible(page);
    await app.press("Select");
    await expectAccessible(page);
    await app.press("Cancel");
    await expectAccessible(page);
    await app.press("Share");
    await download(app, "Download PGN");
    await expectAccessible(page);
    await app.press("Close");
    await app.press("Import");
    await chooseFile(app, "1. e4 e5 2. Ke3");
    await expect(app.control("Open the game up to there")).toBeFocused();
    await expectAccessible(page);
    await chooseFile(app, "1. e4 1-0 1. d4 d4 *");
    await app.press("Add all to Games");
    await expect(sheet(page)).toContainText("Added 1 game. 1 was left out for a fault.");
    await expectAccessible(page);
  });
}

test("a game can be entered from Games", async ({ app, page }) => {
  await app.open();
  await app.choose("Games");
  await app.press("Enter a game");
  await page.getByRole("textbox", { name: /^Move / }).pressSequentially("e4 e5\n");
  await expectStored(page, ["e2e4 e7e5"]);
});
