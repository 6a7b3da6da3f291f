import { book } from "./course.js";
import { START, expect, expectAccessible, test } from "./support.js";

const PIECES = { q: "Queen", r: "Rook", n: "Knight" };
// A second tap would pick up the other piece, or clear the refusal.
const DRAGGED = ["own-piece", "not-your-turn"];
const isExercise = (page) => page.boards?.every((board) => !board.line);

const cell = (app, square) => app.page.locator(`[data-cell="${square}"]`);
const caption = (app) => app.page.locator(".figure").getByRole("status");
const diagram = (app) => app.page.getByRole("grid");
const expectState = (app, state) => expect(caption(app)).toHaveAttribute("data-state", state);

async function openPage(app, title, game) {
  await app.open(game);
  await app.choose("Learn");
  await app.press(title);
}

async function move(app, uci) {
  await cell(app, uci.slice(0, 2)).tap();
  await cell(app, uci.slice(2, 4)).tap();
  if (uci[4]) await app.press(PIECES[uci[4]]);
}

async function drag(app, uci) {
  await cell(app, uci.slice(0, 2)).dragTo(cell(app, uci.slice(2, 4)));
}

/** Asks for a hint and plays it. */
async function followHint(app) {
  await app.press("Hint");
  await expectState(app, "hint");
  const from = await app.page.locator('[data-extras~="hint"]').getAttribute("data-cell");
  const [, to, promotes] = (await caption(app).locator("p").textContent()).match(/([a-h][1-8])(?:, promotes to (.))?/);
  await move(app, from + to + (promotes ?? ""));
  await expect(caption(app)).not.toHaveAttribute("data-state", /hint|thinking/);
}

for (const { title, boards } of book.pages.filter((page) => page.boards && !isExercise(page))) {
  test(`every diagram of “${title}” can be played through`, async ({ app }) => {
    await openPage(app, title);
    for (const { name, line, task, done, shows } of boards) {
      if (boards.length > 1) await app.press(name);
      await expect(caption(app)).toHaveText(task);
      for (const uci of line.split(" ")) await (DRAGGED.includes(shows) ? drag : move)(app, uci);
      await expectState(app, done ? /done|refused/ : "refused");
      if (done) await expect(caption(app)).toContainText(done);
    }
  });
}

for (const { title, boards } of book.pages.filter(isExercise)) {
  test(`the exercise “${title}” can be won against the CPU`, async ({ app }) => {
    await openPage(app, title);
    while (!/done|missed/.test(await caption(app).getAttribute("data-state"))) await followHint(app);
    await expect(caption(app)).toContainText(boards[0].done);
  });
}

test("a diagram says and draws a refusal as the game does, and can be started again", async ({ app }) => {
  await openPage(app, "Castling");
  await app.press("Across check");
  await move(app, "e1g1");
  await expect(caption(app)).toContainText("You can’t castle across f1, because the bishop on c4 attacks it.");
  await expect(cell(app, "c4")).toHaveAttribute("data-marks", /reason/);
  await move(app, "e1c1");
  await expectState(app, "missed");
  await app.press("Start again");
  await expect(cell(app, "e1")).toHaveAccessibleName("e1, white king");
  await expect(app.page.locator("[data-board], [data-square]")).toHaveCount(0);
});

test("a wrong try is answered by the CPU, and can be taken back", async ({ app }) => {
  await openPage(app, "Escape a check");
  await move(app, "e4d4");
  await expectState(app, "missed");
  await expect(cell(app, "e1")).toHaveAccessibleName("e1, black rook");
  await app.press("Take back");
  await move(app, "b5e8");
  await expectState(app, "done");
});

test("the book can be read and played by keyboard alone", async ({ app, page }) => {
  await app.open();
  await app.choose("Learn");
  await expect(page.getByRole("heading", { name: "First steps" })).toBeFocused();
  await page.getByRole("heading", { name: book.title }).focus();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: "The board" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("gridcell", { name: /^e2/ })).toBeFocused();
  for (const key of "ArrowRight ArrowRight ArrowDown Enter ArrowUp ArrowUp ArrowLeft Enter".split(" ")) await page.keyboard.press(key);
  await expect(caption(app)).toContainText("White knight to f3.");
  await expectState(app, "done");
});

test("a refusal in the bar opens its rule, and Close returns to the game", async ({ app, page }) => {
  await app.open({ fen: "5r1k/7p/8/8/8/8/8/4K2R w K - 0 1" });
  await app.tap("e1", "g1");
  await app.press("Read the rule");
  await expect(page.locator(":focus")).toContainText("He crosses no attack");
  await expect(page.locator(":focus")).toBeInViewport();
  await expect(app.control("Across check")).toBeChecked();
  await app.press("Close");
  await app.expectNotice("castle-through-check");
});

test("a draw on the result card opens its rule", async ({ app, page }) => {
  await app.open({ fen: "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", moves: "a1a2" });
  await app.press("Read the rule", app.result);
  await expect(page.locator(":focus")).toContainText("Each player makes fifty moves");
  await expect(page.locator(":focus")).toBeInViewport();
});

test("an exercise leaves the game alone, even while the CPU owes it a move", async ({ app, context }) => {
  let release;
  const held = new Promise((done) => (release = done));
  await context.route("**/engine.js", (route) => held.then(() => route.continue()).catch(() => {}));
  await app.open();
  await app.playCpu();
  await app.play("e2e4");
  await app.choose("Learn");
  await app.press("Mate with two rooks");
  release();
  await move(app, "a1a4");
  await expect(diagram(app)).toHaveAttribute("data-fen", / w - - 2 2$/);
  await app.press("Hint");
  await app.press("Close");
  await app.expectFen(/\/4P3\/8\/PPPP1PPP\/RNBQKBNR w KQkq . \d 2$/);
});

test("the lessons are fetched only when Learn opens", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith("learn.json") && fetched.push(request));
  await app.open();
  await app.play("e2e4");
  expect(fetched).toHaveLength(0);
  await app.choose("Learn");
  await app.press("The knight");
  expect(fetched).toHaveLength(1);
});

test.describe("when the network fails", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  const failures = {
    "no answer": (route) => route.abort(),
    "a missing file": (route) => route.fulfill({ status: 404, body: "Not found" }),
    "some other file": (route) => route.fulfill({ json: { error: "Sign in" } }),
  };
  for (const [name, fail] of Object.entries(failures)) {
    test(`${name} gets a message and another try`, async ({ app, page }) => {
      await page.route("**/learn.json", fail, { times: 1 });
      await app.open();
      await app.choose("Learn");
      await expect(page.getByRole("main").getByRole("alert")).toContainText("could not be loaded");
      await expectAccessible(page);
      await app.press("Try again");
      await expect(app.control("Castling")).toBeVisible();
    });
  }

  test("leaving before the lessons arrive does no harm", async ({ app, page }) => {
    const asked = new Promise((done) => page.route("**/learn.json", done));
    await app.open();
    await app.choose("Learn");
    const route = await asked;
    await app.press("Close");
    await Promise.all([page.waitForEvent("requestfinished"), route.continue()]);
    await app.expectFen(START);
    await app.play("e2e4");
  });

  test("an exercise says when the CPU cannot start, and carries on when it can", async ({ app, context }) => {
    await context.route("**/engine.js", (route) => route.abort());
    await openPage(app, "Mate with two rooks");
    await move(app, "a1a4");
    await expect(caption(app)).toContainText("The CPU could not start");
    await context.unroute("**/engine.js");
    await app.press("Hint");
    await expect(diagram(app)).toHaveAttribute("data-fen", / w /);
  });
});

for (const [width, fontSize] of [[320, "100%"], [390, "200%"]]) {
  test(`Next leads through every page, and each fits ${width} px with text at ${fontSize}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 664 });
    await openPage(app, book.pages[0].title);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    for (const [index, { title }] of book.pages.entries()) {
      if (index > 0) await app.press(`Next: ${title}`);
      await expect(page.getByRole("heading", { level: 2, name: title })).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), title).toBe(width);
    }
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open();
    await app.tap("e1", "g1");
    await app.press("Read the rule");
    await move(app, "e1g1");
    await expectState(app, "refused");
    await expectAccessible(page);

    await app.press("Contents");
    await expectAccessible(page);

    await app.press("Mate in one");
    await move(app, "h5h7");
    await expectState(app, "done");
    await expectAccessible(page);

    await app.press("Contents");
    await app.press("Questions and answers");
    await page.getByText("Why did my pawn vanish?").tap();
    await expectAccessible(page);
    await app.press("En passant");
    await move(app, "e8e7");
    await expectState(app, "missed");
    await expectAccessible(page);
  });
}

test("a page is marked once it has been read", async ({ app, page }) => {
  const marks = page.getByRole("img", { name: "Read", exact: true });
  await app.open();
  await app.choose("Learn");
  await app.press("The knight");
  await app.press("Next: The bishop");
  await app.press("Contents");
  await expect(marks).toHaveCount(2);
  await expectAccessible(page);
});

test("a page's board, its task and Next are in view together, and the board grows on a desktop", async ({ app, page }) => {
  await app.open();
  await app.choose("Learn");
  for (const title of ["The knight", "Castling", "En passant"]) {
    await app.press(title);
    for (const [width, height] of [[320, 568], [375, 553], [390, 664], [390, 844], [844, 390], [768, 1024], [1440, 900]]) {
      await page.setViewportSize({ width, height });
      const where = `${title} at ${width}x${height}`;
      const [board, task, next] = [".figure .board-frame", ".lesson-note", ".page-turn.onward"].map((part) => page.locator(part));
      for (const part of [board, task, next]) await expect.soft(part, where).toBeInViewport({ ratio: 0.99 });
      const [above, below] = [await task.boundingBox(), await next.boundingBox()];
      expect.soft(above.y + above.height, where).toBeLessThanOrEqual(below.y);
    }
    expect((await page.locator(".figure .board-frame").boundingBox()).width).toBeGreaterThan(460);
    await app.press("Contents");
  }
});
