// Run by `scripts/test upgrade`, which names a build of each release in KIBITZ_RELEASES.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cached, fetchUpdate, test } from "./host.js";
import { download, expectStored, paste, sheet, showImport, stored } from "./library.js";
import { dist } from "./server.js";
import { expect } from "./support.js";

function publish(build, folder) {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  cpSync(build, folder, { recursive: true });
}

for (const release of process.env.KIBITZ_RELEASES.split(":")) test(`games, names, clocks, scores, reviews and settings outlive an upgrade from ${basename(dirname(release))}`, async ({ app, page, host }) => {
  publish(release, host.folder);
  await app.open({ moves: "f2f3 e7e5 g2g4 d8h4", view: "review" });
  await page.locator('[data-review="done"]').waitFor();
  await app.press("Close");
  await app.settings("Side by side");
  await app.choose("New game");
  await page.getByRole("textbox").first().fill("Ann");
  if (!(await app.control("5 min").isVisible())) await page.locator("summary", { hasText: "Clock" }).tap();
  await app.press("5 min");
  await app.press("Start");
  await app.play("e2e4 e7e5");
  await app.press("Resign");
  await app.press("Resign");
  await app.press("Play again");
  await app.play("d2d4 d7d5");
  await app.press("Resign");
  await app.press("Resign");
  const [fen, clock] = [await app.fen(), await app.clock("black").textContent()];
  await app.choose("Games");
  const backup = await download(app, "Back up");
  await app.press("Close");
  await cached(page);

  publish(dist, host.folder);
  expect(await fetchUpdate(page)).toBe("installed");
  await Promise.all([page.waitForEvent("load"), app.press("Update")]);

  await app.expectFen(fen);
  await app.expectResult("0-1", "resignation");
  await expect(app.seat("black")).toContainText(/Ann.*Match 1–1/);
  await expect(app.clock("black")).toHaveText(clock);
  const games = ["d2d4 d7d5", "e2e4 e7e5", "f2f3 e7e5 g2g4 d8h4"];
  await expectStored(page, games);
  const records = await stored(page);
  expect(Object.keys(records).some((key) => key.startsWith("review/"))).toBe(true);
  await expect(page.locator("html")).toHaveAttribute("data-seating", "side");

  await showImport(app);
  await paste(app, backup.text);
  await app.press("Add all to Games");
  await expect(sheet(page)).toContainText(/already/);
  await expectStored(page, games);
});
