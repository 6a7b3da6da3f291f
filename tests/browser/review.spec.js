import { START, expect, expectAccessible, test } from "./support.js";

// Black's 3…Nf6 allows mate in one.
const SCHOLAR = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7";
const BEFORE_BLUNDER = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
const AFTER_BLUNDER = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4";
const MATED = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";

const shuffle = (moves) => Array(moves / 2).fill("g1f3 g8f6 f3g1 f6g8").join(" ");
const ply = (page, number) => page.locator(`[data-ply="${number}"]`);
const done = (page) => expect(page.locator("[data-review]")).toHaveAttribute("data-review", "done", { timeout: 110_000 });

async function review(app, game) {
  await app.open({ ...game, view: "review" });
  await done(app.page);
}

/** Counts the searches that the page starts, and after `limit` of them holds the rest back. */
function watchSearches(page, limit = 1000) {
  return page.addInitScript((most) => {
    const post = Worker.prototype.postMessage;
    Object.assign(window, { searches: 0, release: null });
    Worker.prototype.postMessage = function (line) {
      if (!line.startsWith("go") || ++window.searches <= most) return post.call(this, line);
      window.release = () => {
        const answered = new Promise((resolve) => this.addEventListener("message", ({ data }) => data.startsWith("bestmove") && resolve()));
        post.call(this, line);
        return answered;
      };
    };
  }, limit);
}

test("the summary names the opening, grades both players and leads to the turning point", async ({ app, page }) => {
  await review(app, { moves: SCHOLAR });
  const summary = page.getByRole("region", { name: "Summary" });
  await expect(app.bar).toContainText("Neither side was winning until 3… Nf6. Then White took over and won by checkmate.");
  expect((await summary.boundingBox()).height).toBeGreaterThan(0.45 * page.viewportSize().height);
  await expect(summary).toContainText("Bishop's Opening");
  await expect(summary).toContainText("This is checkmate.");
  await expect(summary.getByRole("row", { name: "Blunder 0 1" })).toBeVisible();
  await expect(page.locator('[data-accuracy="black"]')).toContainText(/\d+% accuracy/);
  for (const [number, verdict] of [[1, "book"], [6, "blunder"], [7, "best"]]) {
    await expect(ply(page, number)).toHaveAttribute("data-verdict", verdict);
  }

  await summary.getByRole("button", { name: /3… Nf6 · Blunder/ }).tap();
  await app.expectFen(AFTER_BLUNDER);
  await expect(app.bar).toContainText("White was threatening checkmate with Qxf7#, and this does not stop it.");
  await expect(ply(page, 6)).toHaveAttribute("data-reason", "allows-mate");
  await expect(ply(page, 6)).toHaveAttribute("data-line", "g8f6 h5f7");
  await expect(page.locator(".token .blunder")).toBeVisible();
  await expect(page.locator(".arrows .advice")).toHaveCount(0);
  await page.getByRole("button", { name: /was better/ }).tap();
  await app.expectFen(BEFORE_BLUNDER);
  await expect(page.locator(".arrows .advice")).toHaveCount(1);
  await app.press("Show me");
  await app.expectFen(MATED);
  await app.press("Return");
  await app.expectFen(AFTER_BLUNDER);
});

test("buttons, keys, the list and the graph step without waiting for the engine", async ({ app, page }) => {
  await watchSearches(page, 0);
  await app.open({ moves: SCHOLAR, view: "review" });
  await app.expectFen(MATED);
  await app.press("Previous move");
  await app.expectFen(AFTER_BLUNDER);
  await app.press("First move");
  await app.expectFen(START);
  await app.press("Next move");
  await expect(page.getByRole("status")).toContainText("White pawn to e4");
  await app.press("Last move");
  await page.keyboard.press("ArrowLeft");
  await app.expectFen(AFTER_BLUNDER);
  await ply(page, 5).tap();
  await app.expectFen(BEFORE_BLUNDER);

  const graph = page.getByRole("slider");
  const { x, y, width } = await graph.boundingBox();
  await app.fingers("touchStart", { x: x + 8, y: y + 20 });
  await app.expectFen(START);
  await app.fingers("touchMove", { x: x + width - 8, y: y + 20 });
  await app.fingers("touchEnd");
  await app.expectFen(MATED);
  await graph.press("Home");
  await expect(graph).toHaveAttribute("aria-valuenow", "0");

  await expect(app.board).toHaveAttribute("data-bottom", "black");
  await app.press("Flip board");
  await expect(app.board).toHaveAttribute("data-bottom", "white");
  await expect(page.locator("[data-review]")).toHaveAttribute("data-review", "running");
});

test("a retry refutes a wrong move, gives a hint and accepts a sound move", async ({ app, page }) => {
  await review(app, { moves: SCHOLAR });
  await ply(page, 6).tap();
  await app.press("Try again");
  await app.expectFen(BEFORE_BLUNDER);
  await app.tap("a7", "a6");
  await expect(app.bar).toContainText("Not quite");
  await expect(app.square("f7")).toHaveAccessibleName(/white queen/);

  await app.press("Hint");
  await app.expectFen(BEFORE_BLUNDER);
  await expect(app.bar).toContainText("Look at your");
  await app.tap("g7", "g6");
  await expect(app.bar).toContainText(/You found it!|Well done!/);
});

test("going through the mistakes is one pass of try, hint and reason, and restores the board's side", async ({ app, page }) => {
  await review(app, { moves: SCHOLAR });
  await app.press("Flip board");
  await app.press("Go through my mistakes");
  await app.expectFen(BEFORE_BLUNDER);
  await expect(app.board).toHaveAttribute("data-bottom", "black");
  await app.play("g7g6");
  await expect(app.bar).toContainText("This stops the threat of checkmate on f7.");
  await expect(app.bar).toContainText("The game went 3… Nf6.");
  await app.press("Continue");
  await expect(page.getByText("You found 1 of 1 at the first try.")).toBeVisible();
  await expect(app.board).toHaveAttribute("data-bottom", "white");
});

test("after a stalemate the caption follows the line shown, and giving up the queen is no answer", async ({ app, page }) => {
  await review(app, { fen: "7k/8/5K2/8/8/8/8/R5Q1 w - - 0 1", moves: "g1g6" });
  await ply(page, 1).tap();
  await expect(app.bar).toContainText("This is stalemate");
  await app.press("Show me");
  await expect(app.bar).toContainText("This is checkmate.");
  await expect(app.bar).not.toContainText("stalemate");
  await app.press("Try again");
  await app.play("g1g8");
  await expect(app.bar).toContainText("Your queen is not safe on g8");
});

test("a move refused on the summary is explained by the position shown", async ({ app }) => {
  await review(app, { moves: SCHOLAR });
  await app.press("First move");
  await app.press("Summary");
  await app.tap("f1", "f3");
  await app.expectNotice("wrong-shape");
  await expect(app.bar).toContainText(/bishop/i);
});

test("a fork is told in a sentence and drawn on the board", async ({ app, page }) => {
  await review(app, { fen: "1r2k3/5ppp/8/3N4/8/8/5PPP/4K3 b - - 0 1", moves: "b8a8" });
  await ply(page, 1).tap();
  await expect(app.bar).toContainText("Nc7+ forks Black’s king and rook. White wins a rook");
  await expect(ply(page, 1)).toHaveAttribute("data-gain", /^[25]$/);
  await app.expectMarked("reason", ["a8", "e8"]);
});

test("exploring is evaluated, explains a refusal, and leaves the game as it was", async ({ app, page }) => {
  await review(app, { moves: SCHOLAR });
  await ply(page, 5).tap();
  await app.tap("f7", "f6");
  await app.expectNotice("pinned");
  await app.play("a7a6");
  await expect(app.bar).toContainText("White can checkmate in 1 move. The best move is Qxf7#.");
  await app.press("Return");
  await app.expectFen(BEFORE_BLUNDER);
  await expect(page.locator("[data-ply]")).toHaveCount(7);
  await app.press("Close");
  await app.expectFen(MATED);
});

test("play goes on against the CPU from any position", async ({ app, page }) => {
  await review(app, { moves: SCHOLAR });
  await ply(page, 5).tap();
  await app.press("Play on");
  await expect(page.locator("[data-review]")).toHaveCount(0);
  await app.expectFen(BEFORE_BLUNDER);
  await app.play("g7g6");
  await app.expectFen(/ b .* 4$/);
});

test("leaving halfway stops the work, and coming back resumes it", async ({ app, page }) => {
  await watchSearches(page, 4);
  await app.open({ moves: SCHOLAR, view: "review" });
  await expect(page.locator("[data-verdict]")).toHaveCount(3);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Close");
  await app.expectResult("1-0", "checkmate");
  await page.evaluate(() => window.release());
  expect(await page.evaluate(() => window.searches)).toBe(5);

  // After the reload it may search four more positions, which is enough only if none is repeated.
  await app.reload();
  await app.press("Review");
  await expect(page.locator("[data-verdict]")).toHaveCount(7);
});

test("a finished review is kept with its game, and a reload keeps the place in it", async ({ app, page }) => {
  await watchSearches(page);
  await review(app, { moves: SCHOLAR });
  await ply(page, 5).tap();
  await expect.poll(() => page.evaluate(() => history.state)).toContain('"plies":5');
  await app.reload();
  await app.expectFen(BEFORE_BLUNDER);
  await done(page);
  expect(await page.evaluate(() => window.searches)).toBe(0);
});

test("a game with no moves says so", async ({ app, page }) => {
  await review(app, {});
  await expect(page.getByRole("heading", { name: "No moves yet" })).toBeVisible();
  await expect(page.locator("[data-ply]")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await app.expectFen(START);
});

test("a game of 300 moves is graded to its end", async ({ app, page }) => {
  test.slow();
  // The length is the point here, so each search is cut short to keep the test quick.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (line) {
      post.call(this, line.replace(/^go nodes \d+/, "go nodes 300"));
    };
  });
  await app.open({ moves: shuffle(300), view: "review" });
  await ply(page, 1).tap();
  await app.expectFen(/5N2.* b KQkq - 1 1$/);
  await expect(page.locator("[data-review]")).toHaveAttribute("data-review", "done", { timeout: 330_000 });
  await expect(page.locator("[data-ply][data-verdict]")).toHaveCount(600);
  await app.press("Last move");
  await expect(ply(page, 600)).toBeInViewport();
});

test.describe("without an engine", () => {
  test.use({ expectedErrors: /Failed to load|Failed to fetch/ });

  test("the review says so, and carries on when asked", async ({ app, page }) => {
    await page.route(/engine[^/]*\.js/, (route) => route.abort());
    await app.open({ moves: SCHOLAR, view: "review" });
    await expect(page.getByText("The CPU could not start")).toBeVisible();
    await page.unrouteAll();
    await app.press("Carry on");
    await done(page);
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`the ${colorScheme} review is accessible, and the graph is told in words`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await review(app, { moves: SCHOLAR });
    await expectAccessible(page);
    await expect(page.getByRole("slider")).toHaveAccessibleDescription(/3… Nf6: White can checkmate in 1 move/);
    await ply(page, 6).press("Enter");
    await expect(page.getByRole("status")).toContainText("Black knight to f6. Blunder. White was threatening checkmate");
    await expectAccessible(page);
    await app.control("Try again").press("Enter");
    await expect(app.bar).toBeFocused();
    await expectAccessible(page);
  });
}

test("at every size the board, the comment and the buttons are all in view", async ({ app, page }) => {
  await review(app, { moves: SCHOLAR });
  await ply(page, 6).tap();
  const sizes = [[320, 568], [360, 640], [390, 664], [390, 844], [844, 390], [768, 1024], [1440, 900]];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const controls = ["Try again", "Next move", "Flip board", "Close"].map((name) => app.control(name));
    for (const part of [app.board, app.bar.locator("p").first(), ply(page, 6), ...controls]) {
      await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
    }
    expect((await app.board.boundingBox()).width).toBeGreaterThanOrEqual(0.8 * Math.min(width, height));
  }
});
