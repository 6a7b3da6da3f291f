// The rules' own table of refused moves, tried on the real board.

import { readFileSync } from "node:fs";
import { root } from "./server.js";
import { START, expect, test } from "./support.js";

const cases = readFileSync(`${root}crates/rules/tests/cases/refusals.tsv`, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t").map((cell) => (cell === "-" ? undefined : cell)));

test("every refusal is explained in full and drawn, and the board stays still", async ({ app, page }) => {
  test.slow();
  // The smallest bar there is.
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open();
  await app.settings("Face to face");
  const box = await app.board.boundingBox();
  for (const [name, fen, moves, from, to, notice, marked] of cases) {
    if (notice === "legal") continue;
    await test.step(name, async () => {
      await app.open({ fen: fen ?? START, moves });
      const before = await app.fen();
      if (notice === "not-your-turn") await app.tap(from);
      else await app.drag(from, to);
      await app.expectNotice(notice);
      await app.expectMarked("reason", marked?.split(",") ?? []);
      await app.expectFen(before);
      const sentence = page.locator(`[data-notice="${notice}"] p`).first();
      expect.soft(await sentence.evaluate((p) => p.scrollHeight - p.clientHeight), name).toBeLessThan(2);
      expect(await app.board.boundingBox()).toEqual(box);
    });
  }
});
