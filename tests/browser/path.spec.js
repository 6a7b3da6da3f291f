import { seeded } from "./random.js";
import { STAGES } from "./course.js";
import { expect, expectAccessible, test } from "./support.js";

const exercise = (page) => page.locator("[data-exercise]");
const stars = (page, count) => page.getByRole("img", { name: `${count} of 3 stars` });
const solution = async (page) => (await exercise(page).getAttribute("data-solution")).split(" ");

async function solve(app) {
  for (const move of await solution(app.page)) {
    const [from, to] = [move.slice(0, 2), move.slice(2)];
    await app.tap(from, to);
    if (await app.page.locator(".promotion button").count()) await app.press("Queen");
  }
  await expect(stars(app.page, 3)).toBeVisible();
}

test("a newcomer is led to a first board, keeps their stars, and is invited to continue", async ({ app, page }) => {
  await app.open();
  await app.press("New to chess?");
  await app.tap("e4");
  await expect(page.getByRole("status").filter({ hasText: "A rook" })).toBeVisible();
  await app.tap("d3", "d6");
  await expect(stars(page, 2)).toBeVisible();
  await expectAccessible(page);
  await app.press("Close");
  await app.reload();
  await app.press("Continue learning");
  await expect(exercise(page)).toHaveAttribute("data-exercise", "rook/1");
  for (const [width, height] of [[320, 568], [375, 553], [390, 664], [844, 390], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    for (const part of [app.board, app.control("Next")]) await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
  }
  await app.press("All stages");
  await expectAccessible(page);
  await app.press("A real game against Pip the chick");
  await expect(app.seat("black")).toContainText("Pip the chick");
});

test("the invitation goes once a few moves have been played", async ({ app }) => {
  await app.open();
  await app.play("e2e4 e7e5 g1f3 b8c6");
  await app.press("New game");
  await app.press("Start");
  await app.expectFen(/ w KQkq - 0 1$/);
  await expect(app.control("New to chess?")).toBeHidden();
});

/** What a worker of the test's own would play. */
function strongMove(page, fen) {
  return page.evaluate((fen) => {
    window.adviser ??= new Worker(document.querySelector('meta[name="kibitz-engine"]').content);
    return new Promise((done) => {
      window.adviser.onmessage = ({ data }) => data.startsWith("bestmove") && done(data.split(" ")[1]);
      window.adviser.postMessage(`position fen ${fen}`);
      window.adviser.postMessage("go nodes 50000");
    });
  }, fen);
}

async function beatTheCpu(app) {
  const question = app.control("Play it anyway");
  while (!(await app.result.isVisible())) {
    const [fen, mv] = [await app.fen(), await strongMove(app.page, await app.fen())];
    await app.tap(mv.slice(0, 2), mv.slice(2, 4));
    if (mv[4]) await app.press({ q: "Queen", r: "Rook", b: "Bishop", n: "Knight" }[mv[4]]);
    const answered = app.page.locator(`[data-board][data-fen*=" w "]:not([data-fen="${fen}"]), [data-result]`).first();
    // The helps question a sacrifice.
    await question.or(answered).waitFor();
    if (await question.isVisible()) await question.tap();
    await answered.waitFor();
  }
}

const FIRST_LESSON = STAGES.findIndex((stage) => stage["after-game"]);

async function walk(app, stages) {
  for (const { id, task, boards = [] } of stages) {
    for (const index of boards.keys()) {
      await expect(exercise(app.page)).toHaveAttribute("data-exercise", `${id}/${index}`);
      await solve(app);
      await app.page.locator(".next").tap();
    }
    if (boards.length === 0) {
      await expect(app.page.getByText(task)).toBeVisible();
      await app.press("Next");
    }
  }
}

test("the first board of every lesson is solved by touch", async ({ app, page }) => {
  for (const { id } of STAGES.slice(FIRST_LESSON)) {
    await page.goto(`./#view=learn&topic=${id}`);
    await expect(exercise(page)).toHaveAttribute("data-exercise", `${id}/0`);
    await solve(app);
  }
});

test("every board of the path is solved by touch, and its last game is won", async ({ app, page }) => {
  test.setTimeout(600_000);
  // The CPU's seed is drawn from these, so the last game is always the same one.
  await page.addInitScript(`{
    const { below } = (${seeded})(1);
    crypto.getRandomValues = (values) => (values.set(values.map(() => below(256))), values);
  }`);
  await app.open();
  await app.press("New to chess?");
  await walk(app, STAGES.slice(0, FIRST_LESSON));
  await expect(app.control("A real game against Pip the chick")).toHaveAttribute("aria-current", "true");
  await app.press("A real game against Pip the chick");
  await expect(app.control("Hint")).toBeVisible();
  await beatTheCpu(app);
  await app.expectResult("1-0", "checkmate");
  await expect(app.result.getByRole("button", { name: /snail/ })).toBeVisible();
  await app.press("Easy puzzles");
  await expect(page.locator('[data-puzzle="open"]')).toBeVisible();
});

test("a stage is done by keyboard", async ({ app, page }) => {
  await app.open();
  await app.control("New to chess?").press("Enter");
  for (const index of STAGES[0].boards.keys()) {
    await expect(exercise(page)).toHaveAttribute("data-exercise", `rook/${index}`);
    for (const move of await solution(page)) await app.square(move.slice(2)).press("Enter");
    await expect(stars(page, 3)).toBeVisible();
    await app.control("Next").press("Enter");
  }
  await expect(page.getByRole("heading", { name: "The bishop" })).toBeVisible();
});

test("the pawn race is played against the CPU, or by two, and survives a reload", async ({ app, page }) => {
  await app.open();
  await app.choose("Learn");
  await page.getByRole("button", { name: /Pawn race/ }).tap();
  await app.tap("e2", "e4");
  await expect(page.locator('[data-marks~="last"][aria-label*="black pawn"]')).toBeVisible();
  await app.press("Next");
  await app.press("Keep playing");
  await app.press("2 players");
  await app.tap("a2", "a4", "h7", "h6", "a4", "a5");
  await page.waitForFunction(() => JSON.stringify(history.state).includes("a4a5"));
  await app.reload();
  await app.tap("h6", "h5", "a5", "a6", "h5", "h4", "a6", "b7", "h4", "h3", "b7", "b8");
  await expect(page.getByText("Player 1 (White) wins!")).toBeVisible();
});

test("against a bare king the bar offers the lesson, and Close returns to the game", async ({ app, page }) => {
  const fen = "4k3/8/8/8/8/8/8/3QK3 w - - 0 1";
  await app.open({ fen, view: "edit" });
  await app.playCpu();
  await app.press("How to checkmate a lone king");
  await expect(page.getByRole("heading", { level: 2 })).toContainText(/queen/i);
  await app.press("Close");
  await app.expectFen(fen);
});
