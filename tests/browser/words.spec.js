// Every word comes from locales/, and comes with the screen that needs it.

import { cards, sheet } from "./library.js";
import { PseudoApp } from "./pseudo-language.js";
import { solve } from "./puzzles.js";
import { expect, test } from "./support.js";
import { TOURS } from "./tours.js";

const SCHOLAR = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7";

test("a game fetches only its own words, and a screen whose words fail to come can be tried again", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/\w+(?=\.txt$)/) ?? [])));
  await app.open();
  await app.play("e2e4 e7e5");
  expect(fetched).toEqual(["play"]);

  await page.route("**/settings.txt", (route) => route.fulfill({ status: 304 }));
  await app.choose("Settings");
  await expect(sheet(page)).toContainText("This could not be loaded.");
  await page.unroute("**/settings.txt");
  await app.press("Try again");
  await expect(sheet(page)).toContainText("Look and sound");
});

test.describe("in a made-up language there is no English", () => {
  test.use({ app: async ({ page }, use) => use(await PseudoApp.start(page)) });

  /** Presses each control in turn, and looks at what it brings. */
  async function visit(app, controls, typed) {
    for (const control of controls) {
      await app.press(control);
      await app.expectNoEnglish(typed);
    }
  }

  for (const tour of ["Pass the phone", "By link"]) {
    test(`in a game: ${tour}`, ({ app }) => TOURS[tour](app, () => app.expectNoEnglish(["Ann", "Bo"])));
  }

  test("in the sheets", async ({ app, page }) => {
    await app.open({ moves: "e2e4 e7e5" });
    for (const name of ["Menu", "Settings", "Moves", "Type a move", "vs CPU"]) {
      await app.choose(name);
      await app.expectNoEnglish();
      await app.press("Close");
    }
    await app.choose("New game");
    await visit(app, ["Custom", "By link", "Close"]);
    for (const key of ["w", "l", "c", "?"]) {
      await app.square("e4").press(key);
      await app.expectNoEnglish();
    }
    await app.open({ moves: "e2e5" });
    await expect(page.locator(".toast")).toBeVisible();
    await app.expectNoEnglish(["e2e5"]);
  });

  test("in the review, the analysis and the editor", async ({ app, page }) => {
    await app.open({ moves: SCHOLAR, view: "review" });
    await page.locator('[data-review="done"]').waitFor({ timeout: 110_000 });
    await app.expectNoEnglish();
    for (const ply of [2, 7, 6]) {
      await page.locator(`[data-ply="${ply}"]`).tap();
      await app.expectNoEnglish();
    }
    await visit(app, ["Try again", "Hint", "Return", "Analyse", "Threat", "Pen", "Note"]);
    await app.open({ view: "edit" });
    await visit(app, ["Clear"]);
  });

  test("in importing, the games and their patterns", async ({ app, page }) => {
    const game = (black, moves) => `[White "Ann"]\n[Black "${black}"]\n[Date "2026.03.03"]\n\n${moves} 0-1\n\n`;
    const names = ["Ann", "Bo", "Cy", "Di"];
    await app.open();
    await app.choose("Games");
    await visit(app, ["Import"]);
    await sheet(page).getByRole("textbox").fill(game("Bo", "1. e4 e5 2. Ba6 bxa6") + game("Cy", "1. d4 d5 2. Bh6 gxh6") + game("Di", "1. Ke2"));
    await visit(app, ["Open", "Add all to Games"], names);
    await page.getByRole("button", { name: "Ann", exact: true }).tap();
    await app.press("Practice", sheet(page));
    await app.text("You left a piece to be taken in 2").waitFor();
    await app.expectNoEnglish(names);
    await visit(app, ["My mistakes"], names);
    await app.open();
    await app.choose("Games");
    await expect(cards(page)).toHaveCount(2);
    await visit(app, ["Filter"], names);
  });

  test("in the puzzles, the book and the path", async ({ app }) => {
    await app.open();
    await app.choose("Practice");
    await visit(app, ["Daily puzzle"]);
    await solve(app);
    await app.expectNoEnglish();
    await app.open();
    await app.choose("Learn");
    await visit(app, ["The pawn", "Blocked", "Next: The knight", "Contents"]);
    await app.text("The rook").tap();
    await visit(app, ["Show me", "All stages", "For parents and teachers"]);
  });
});
