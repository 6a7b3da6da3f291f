import { START, desktop, expect, test } from "./support.js";

const CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES = "8/5P2/8/8/8/k6p/8/K7 w - - 0 1";

test("the page opens on a game, and a tapped piece shows where it can go", async ({ app, page }) => {
  await app.open();
  await app.expectFen(START);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.square("e2")).toHaveAccessibleName("e2, white pawn");

  await app.play("e2e4 d7d5");
  await app.tap("e4");
  await app.expectMarked("selected", ["e4"]);
  await app.expectMarked("move", ["e5"]);
  await app.expectMarked("capture", ["d5"]);
  await app.expectMarked("last", ["d5", "d7"]);
});

test("two players play to mate, review the game and play again with colours swapped", async ({ app, page }) => {
  await app.open();
  await app.play("f2f3 e7e5 g2g4 d8h4");
  await app.expectResult("0-1", "checkmate");
  await app.expectMarked("check", ["e1"]);
  await expect(app.board).not.toHaveAttribute("aria-busy", "true");
  const mate = await app.fen();

  await app.press("Review");
  await app.press("First move");
  await app.expectFen(START);
  await app.press("Next move");
  await app.expectFen(/5P2\/PPPPP1PP\/RNBQKBNR b/);
  await page.keyboard.press("ArrowLeft");
  await app.expectFen(START);
  await app.press("Last move");
  await app.expectFen(mate);
  await app.press("Previous move");
  await app.expectFen(/^rnbqkbnr.*6P1/);

  await page.goBack();
  await app.press("Play again");
  await app.expectFen(START);
  await expect(app.seat("white")).toContainText("Player 2");
});

test("a repetition is announced, and the draw says when the position stood", async ({ app }) => {
  await app.open();
  await app.play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
  await app.expectNotice("repetition-warning");
  await app.play("f6g8");
  await app.expectResult("1/2-1/2", "repetition");
  await expect(app.result).toContainText(/start.*2.*4/);
});

test("a stalemate shows the covered squares", async ({ app }) => {
  await app.open({ fen: "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1" });
  await app.play("f1f7");
  await app.expectResult("1/2-1/2", "stalemate");
  await app.expectMarked("reason", ["f7", "g6"]);
  for (const square of ["g7", "g8", "h7"]) await expect(app.square(square)).toHaveAttribute("data-extras", /barred/);
});

for (const [device, options] of [["a finger", {}], ["a mouse", desktop]]) {
  test.describe(`with ${device}`, () => {
    test.use(options);

    test("a drag moves a piece, and a refused one moves nothing", async ({ app, page }) => {
      await app.open();
      await app.drag("a1", "b1");
      await app.expectNotice("own-piece");
      await app.expectFen(START);
      await app.drag("g1", "f3");
      await app.expectFen(/5N2\/PPPPPPPP\/RNBQKB1R b/);
      await app.drag("e7", "e5");
      await app.expectFen(/4p3.* w /);
      expect(await page.evaluate(() => [scrollY, String(getSelection())])).toEqual([0, ""]);
    });
  });
}

test("castling works by the king's square and by the rook", async ({ app }) => {
  await app.open({ fen: CASTLES });
  await app.play("e1g1");
  await app.expectNotice("castled");
  await app.play("e8a8");
  await app.expectFen("2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
});

test("the rook is marked as a castling target, and a second tap puts the king down", async ({ app }) => {
  await app.open({ fen: CASTLES });
  await app.tap("e1");
  await expect.poll(() => app.marked("castle")).toEqual(expect.arrayContaining(["a1", "h1"]));
  await app.tap("e1");
  await app.expectMarked("selected", []);
  await app.tap("h1");
  await app.expectMarked("selected", ["h1"]);
  await app.expectFen(CASTLES);
});

test("no move exists until a promotion is chosen, and it can be cancelled", async ({ app }) => {
  await app.open({ fen: PROMOTES });
  await app.tap("f7", "f8");
  for (const piece of ["Queen", "Rook", "Bishop", "Knight"]) await expect(app.control(piece)).toBeVisible();
  await app.expectFen(PROMOTES);
  await app.press("Cancel");
  await expect(app.control("Queen")).toBeHidden();
  await app.expectFen(PROMOTES);

  await app.drag("f7", "f8");
  await app.press("Knight");
  await app.expectFen(/^5N2\//);
  await app.expectNotice("promoted");
});

test("en passant is explained, and marks where the pawn stood", async ({ app, page }) => {
  await app.open({ moves: "e2e4 a7a6 e4e5 d7d5" });
  await app.expectFen(/ d6 /);
  await app.play("e5d6");
  await app.ready();
  await app.expectNotice("en-passant");
  await expect(app.square("d5")).toHaveAccessibleName("d5, empty");
  expect(await page.locator(".ghost").boundingBox()).toEqual(await app.square("d5").boundingBox());
});

test("a pinned piece still guards, and the bar says so", async ({ app }) => {
  await app.open({ fen: "4k3/8/4n3/8/8/2K5/8/4R3 w - - 0 1" });
  await app.tap("c3", "d4");
  await expect(app.bar).toContainText(/pinned/);
});

test("a reload keeps the game and the settings", async ({ app }) => {
  await app.open();
  await app.settings("Side by side");
  await app.play("e2e4 e7e5 g1f3");
  const fen = await app.fen();
  await app.reload();
  await app.expectFen(fen);
  await app.expectMarked("last", ["f3", "g1"]);
  await expect(app.board).toHaveAttribute("data-bottom", "white");
  await app.play("b8c6");
});

test("a position locked for good is a draw, and shows its wall", async ({ app }) => {
  await app.open({ fen: "4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w" });
  await app.play("g3g4");
  await app.expectResult("1/2-1/2", "dead-position");
  await app.expectMarked("reason", ["a4", "a5", "d4", "d5", "g4", "g5"]);
});
