import { expectStored, paste, showImport, stored } from "./library.js";
import { START, expect, expectAccessible, test } from "./support.js";

const tree = (page) => page.getByRole("group", { name: "Moves" });
const passages = (page) => tree(page).locator("p");
const move = (page, name) => tree(page).getByRole("button", { name });
const lines = (page) => page.getByRole("group", { name: "Engine lines" }).getByRole("button");
const expectSaved = (page, text) => expect.poll(async () => JSON.stringify(await stored(page))).toContain(text);

test("a game is annotated, and found again after a reload and in its PGN", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({ moves: "e2e4 e7e5 g1f3", view: "review" });
  await page.locator('[data-ply="1"]').tap();
  await app.press("Analyse");
  await app.play("c7c5");
  await app.press("Pen");
  await app.drag("g1", "f3");
  await app.press("Red");
  await app.tap("d4");
  await app.press("Note");
  await app.press("Interesting move");
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially("<b>Sharper</b>");
  await expectSaved(page, "<b>Sharper</b>");
  await expect.poll(() => page.evaluate(() => history.state)).toContain("[1,0,1]");

  await app.reload();
  await expect(passages(page)).toHaveText(["1. e4e5", "1… c5!?<b>Sharper</b>", "2. Nf3"]);
  await expect(page.locator(".arrows polygon.green, .arrows circle.red")).toHaveCount(2);
  await app.press("Close");
  await app.expectFen(/5N2.* b KQkq - 1 2$/);
  await app.choose("Share");
  await app.press("Copy PGN");
  const pgn = () => page.evaluate(async () => (await navigator.clipboard.readText()).replaceAll("\n", " "));
  await expect.poll(pgn).toMatch(/\( ?1\.\.\. c5 \$5 \{.*Sharper.*\} ?\)/);
  expect(await pgn()).toContain("[%cal Gg1f3]");
});

test("a line is promoted and deleted, with undo, on a board of its own", async ({ app, page }) => {
  await app.open({ fen: START, view: "analysis" });
  await app.play("e2e4 e7e5");
  await app.press("Previous move");
  await app.play("c7c5");
  await app.press("Promote");
  await expect(passages(page)).toHaveText(["1. e4c5", "1… e5"]);
  await app.press("Delete");
  await expect(passages(page)).toHaveText(["1. e4e5"]);
  await app.press("Undo");
  await expectStored(page, ["e2e4 c7c5"]);
  await app.press("Close");
  await app.expectFen(START);
});

test("an imported tree reads by keyboard, and the right button draws", async ({ app, page }) => {
  await app.open();
  await showImport(app);
  await paste(app, "1. e4 {Best by test [%cal Bd2d4]} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 1-0");
  await app.ready();
  if (!(await page.locator("[data-review]").isVisible())) await app.choose("Review");
  await app.press("Analyse");
  await move(page, "1. e4").press("Enter");
  await expect(tree(page)).toContainText("Best by test");
  await expect(page.locator(".arrows .blue")).toHaveCount(1);
  for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(move(page, "2. c3")).toBeFocused();

  const [from, to] = [await app.centre("d7"), await app.centre("d5")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up({ button: "right" });
  await expect(page.locator(".arrows polygon.green")).toHaveCount(1);
  await expect(move(page, "2. c3")).toHaveAttribute("aria-current", "true");
  await expectAccessible(page);
});

test("the engine shows three lines and the threat, and a tap plays a line", async ({ app, page }) => {
  await app.open({ moves: "e2e4 e7e5 f1c4 b8c6 d1h5", view: "analysis" });
  await expect(lines(page)).toHaveCount(3);
  await app.press("Threat");
  await expect(app.bar).toHaveText("White threatens Qxf7#.");
  await lines(page).first().tap();
  await app.expectFen(/ w KQkq - \d 4$/);
  await expect(page.locator("[data-ply]")).toHaveCount(5);
});

test("the engine rests while the page is hidden", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
    const post = Worker.prototype.postMessage;
    window.searches = 0;
    Worker.prototype.postMessage = function (line) {
      window.searches += line.startsWith("go");
      post.call(this, line);
    };
  });
  await app.open({ moves: "e2e4", view: "analysis" });
  await app.play("e7e5");
  expect(await page.evaluate(() => window.searches)).toBe(0);
  await app.hide();
  await expect(lines(page)).toHaveCount(3);
});

test("a scoresheet is entered, a slip in it corrected, and the game saved", async ({ app, page }) => {
  await app.open({ view: "analysis" });
  await app.press("Enter a game");
  const field = page.getByRole("textbox", { name: /^Move / });
  await expect(field).toBeFocused();
  await field.pressSequentially("e4 e5 nf");
  await app.press("Nf3");
  await field.pressSequentially("Nc6 Bb5 Nf6 Ke3\n");
  await expect(page.getByRole("alert").filter({ hasText: /king/i })).toBeVisible();
  await field.fill("4. O-O Be7");
  await field.press("Enter");

  await move(page, "3. Bb5").tap();
  await app.press("Correct");
  await expect(field).toHaveAccessibleName("Move in place of 3. Bb5");
  await page.keyboard.type("Bc4\n");
  await expect(app.bar).toHaveText("Corrected, and 3 later moves kept.");
  await expectAccessible(page);

  await app.press("Finish");
  await page.getByRole("textbox", { name: "White" }).fill("Ann");
  await page.getByRole("textbox", { name: "Date" }).fill("2025-03-15");
  await app.press("1–0");
  await app.press("Save game");
  await expect(page.getByRole("heading", { name: "Ann wins" })).toBeVisible();
  await expectStored(page, ["e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1 f8e7"]);
  await expectSaved(page, "Ann");
});

test("at every size the board, the moves and the tools are all in view", async ({ app, page }) => {
  await app.open({ moves: "e2e4 e7e5", view: "analysis" });
  for (const [width, height] of [[320, 568], [390, 844], [844, 390], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    for (const part of [app.board, move(page, "e5"), ...["Engine", "Undo", "Review", "Close"].map((name) => app.control(name))]) {
      await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }
});
