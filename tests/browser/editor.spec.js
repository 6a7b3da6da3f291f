import { expectStored, sheet } from "./library.js";
import { START, expect, test } from "./support.js";

const fenField = (page) => page.getByRole("textbox", { name: "FEN" });

test("a position is set up by touch, kept across a reload, and played against the CPU", async ({ app, page }) => {
  await app.open({ moves: "e2e4" });
  await app.choose("Set up a position");
  await app.press("Clear");
  await expect(page.getByText("White has no king")).toBeVisible();
  await expect(app.control("vs CPU")).toBeDisabled();
  for (const [piece, ...squares] of [["White king", "a1"], ["Black king", "h8"], ["Black rook", "a5", "b5", "c5"], ["Remove pieces", "c5"]]) {
    await app.press(piece);
    await app.tap(...squares);
  }
  await app.press("Black to move");
  await expect(page.getByText("White is in check on Black’s turn")).toBeVisible();
  await app.expectMarked("reason", ["a5"]);
  await app.drag("a5", "h4");
  const fen = "7k/8/8/1r6/7r/8/8/K7 b - - 0 1";
  await expect(fenField(page)).toHaveValue(fen);
  await expect.poll(() => page.evaluate(() => JSON.stringify(history.state))).toContain(fen);
  await app.reload();
  await app.expectFen(fen);
  await app.playCpu("Black");
  await expect(app.seat("black")).toBeVisible();
  await app.play("h4a4");
  await app.expectResult("0-1", "checkmate");
  await expectStored(page, ["e2e4", "h4a4"]);
});

test("a link opens the editor and leaves the game alone, and the FEN is kept in step", async ({ app, page }) => {
  await app.open({ fen: "r3k3/8/8/3pP3/8/8/8/4K3 w q", view: "edit" });
  await page.getByText("Castling and en passant").tap();
  await app.press("d6");
  await page.getByRole("checkbox", { name: "Black may castle queenside" }).tap();
  await expect(fenField(page)).toHaveValue("r3k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
  await fenField(page).fill("k7/8/8");
  await expect(page.getByText("it has 3 ranks")).toBeVisible();
  await fenField(page).fill("k7/8/8/8/8/8/8/KQ6 b");
  await app.expectFen("k7/8/8/8/8/8/8/KQ6 b - - 0 1");
  await app.press("Share");
  await expect(sheet(page).getByRole("img")).toBeVisible();
  await app.press("Close");
  await app.press("Analyse");
  await expect(page.locator("[data-review]")).toBeVisible();
  await app.expectFen("k7/8/8/8/8/8/8/KQ6 b - - 0 1");
  await app.press("Close");
  await app.press("Close");
  await app.expectFen(START);
});
