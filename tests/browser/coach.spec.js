import { expect, expectAccessible, test } from "./support.js";

const advice = (page) => page.getByRole("group", { name: "Coach" });

async function switchCoachOn(app) {
  await app.choose("Settings");
  await app.page.getByText("Help for Player 1").tap();
  await app.page.getByRole("checkbox", { name: /A coach/ }).first().tap();
  await app.press("Close");
}

test("the coach lets sound moves pass, explains a blunder, and asks consent for the second try", async ({ app, page }) => {
  await app.open({ moves: "e2e4 e7e5" });
  await switchCoachOn(app);
  await app.play("g1f3 b8c6");
  const before = await app.fen();
  await app.play("f1a6");
  await expect(advice(page)).toContainText("bishop");
  await expectAccessible(page);
  await app.press("Try again");
  await app.press("Allow");
  await app.expectFen(before);
  await app.play("f1a6");
  await app.press("Keep my move");
  await app.play("b7a6");
});

test("the coach does not give away a missed mate", async ({ app, page }) => {
  await app.open({ fen: "6k1/5ppp/1r6/8/8/8/5PPP/R5K1 w" });
  await switchCoachOn(app);
  await app.play("h2h3");
  await expect(advice(page)).toContainText("checkmate");
  await expect(advice(page)).not.toContainText("a8");
});
