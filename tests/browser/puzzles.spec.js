import { otherPhone } from "./library.js";
import { puzzle, solution, solve } from "./puzzles.js";
import { expect, expectAccessible, test } from "./support.js";

const FORK = ["r3k3/7p/8/1N6/8/8/2P4P/4K3 b - -", "h7h6 b5c7 e8d7 c7a8", "fork", 900];
const TWO_MATES = ["6k1/p4ppp/8/8/8/8/5PPP/1R1R2K1 b - -", "a7a6 b1b8", "mate-1", 700];

async function openPuzzles(app, ...only) {
  const [fens, moves, themes, difficulties] = [0, 1, 2, 3].map((field) => only.map((entry) => entry[field]));
  const boards = fens.map((fen) => fen.split(" ")[0].replaceAll("/", "").replace(/\d/g, (run) => ".".repeat(run)));
  const squares = Array.from({ length: 64 }, (_, at) => boards.map((board) => board[at]).join(""));
  const json = { squares, turns: fens.map((fen) => fen.replace(/^\S+ /, "")), moves, themes, difficulties };
  if (only.length > 0) await app.page.route("**/puzzles.json", (route) => route.fulfill({ json }));
  await app.open();
  await app.choose("Practice");
  await app.press("Puzzles");
  await expect(puzzle(app.page)).toHaveAttribute("data-puzzle", "open");
}

test("puzzles grow harder for someone who solves them, and give a rating", async ({ app, page }) => {
  await openPuzzles(app);
  expect(await solution(page)).toHaveLength(1);
  await expectAccessible(page);
  const seen = new Set();
  while (!(await page.getByText("Your rating").isVisible())) {
    await app.press("Next puzzle");
    await expect.poll(async () => seen.has(await app.fen())).toBe(false);
    seen.add(await app.fen());
    await solve(app);
    seen.add(await app.fen());
  }
  expect(Number(await page.locator(".puzzle-rating b").textContent())).toBeGreaterThan(1300);
  await expectAccessible(page);
});

test("a wrong try is refuted, hints go piece and then move, and the solution is explained", async ({ app, page }) => {
  await openPuzzles(app, FORK);
  await app.play("b5a7");
  await expect(puzzle(page)).toHaveAttribute("data-puzzle", "failed");
  await expect(puzzle(page)).toContainText("Your knight is not safe on a7");
  await app.press("Hint");
  await expect(puzzle(page)).toContainText("Move the knight on b5.");
  await app.press("Hint");
  await expect(puzzle(page)).toContainText("knight to c7");
  await solve(app);
  await expect(puzzle(page)).toContainText("Nc7+ forks Black’s king and rook.");
});

test("any mate in one is accepted", async ({ app, page }) => {
  await openPuzzles(app, TWO_MATES);
  await app.play("d1d8");
  await expect(puzzle(page)).toHaveAttribute("data-puzzle", "solved");
});

test("a puzzle is solved by keyboard, and the reply is announced", async ({ app, page }) => {
  await openPuzzles(app, FORK);
  await solve(app, async (move) => {
    if (move === "c7a8") await expect(puzzle(page).getByRole("status")).toContainText("Black’s king has just moved to d7");
    for (const square of [move.slice(0, 2), move.slice(2)]) await app.square(square).press("Enter");
    await app.expectFen(/ b /);
  });
});

test("a theme keeps its puzzle through a reload, fits every screen, and Back leaves it", async ({ app, page }) => {
  await app.open();
  await app.choose("Practice");
  await page.getByText("Choose a theme").tap();
  await app.press("Mate in two");
  await app.press("Next puzzle");
  const moves = await solution(page);
  expect(moves).toHaveLength(3);
  await solve(app);
  await expect(puzzle(page)).toContainText("checkmate in two moves");
  for (const [width, height] of [[320, 568], [390, 664], [844, 390], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    for (const part of [app.board, app.control("Next puzzle")]) await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
  }
  await app.reload();
  expect(await solution(page)).toEqual(moves);
  await page.goBack();
  await expect(app.control("Daily puzzle")).toBeVisible();
});

test("the daily puzzle is the same on another phone, and another the next day", async ({ app, browser, baseURL }) => {
  const other = await otherPhone(browser, baseURL);
  const daily = async (phone, time) => {
    await phone.page.clock.setFixedTime(new Date(time));
    await phone.open();
    await phone.choose("Practice");
    await phone.press("Daily puzzle");
    return solution(phone.page);
  };
  const today = await daily(app, "2027-01-05T08:00");
  expect(await daily(other, "2027-01-05T21:00")).toEqual(today);
  expect(await daily(other, "2027-01-06T08:00")).not.toEqual(today);
  await other.page.context().close();
});
