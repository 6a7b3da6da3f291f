// Getting about between the main sections.

import { cards, toast } from "./library.js";
import { LONGEST_EXERCISE, fillDevice } from "./screens.js";
import { expect, expectAccessible, test } from "./support.js";

for (const viewport of [{ width: 320, height: 568 }, { width: 390, height: 844 }, { width: 500, height: 763 }]) {
  test(`at ${viewport.width} px the sections are one tap apart until a game is under way`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open();
    for (const section of ["Practice", "Learn", "Games", "Practice", "Play"]) {
      await expect(app.control(section)).toBeInViewport({ ratio: 1 });
      await app.press(section);
      await expect(page.getByRole("heading", { level: 1, name: section === "Play" ? "Kibitz" : section })).toBeAttached();
    }
    expect((await app.control("Menu").boundingBox()).y).toBeLessThan(20);
    await expectAccessible(page);
    await app.play("f2f3");
    await expect(app.control("Games")).toBeHidden();
    await app.play("e7e5 g2g4 d8h4");
    await expect(app.control("Games")).toBeVisible();
  });
}

test("a game from the path says that it sets another aside, and offers the way back", async ({ app, page }) => {
  await app.open();
  await app.play("e2e4 e7e5");
  const fen = await app.fen();
  await app.choose("Learn");
  await app.press("A real game against Pip the chick");
  await expect(toast(page)).toContainText("kept in Games");
  await app.press("Go back to it");
  await app.expectFen(fen);
});

test("a message covers no control", async ({ app, page }) => {
  await page.goto("./#moves=e2e5");
  await expect(toast(page)).toBeVisible();
  for (const control of ["Menu", "vs CPU", "Games", "Close"]) {
    await app.control(control).tap({ trial: true });
    if (control === "Games") await app.press(control);
  }
});

test("a shared link leaves out the page's query", async ({ app, page }) => {
  await page.addInitScript(() => void (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await page.goto("./?fbclid=secret");
  await app.play("e2e4");
  await app.choose("Share");
  await app.press("Copy link");
  await expect.poll(() => page.evaluate(() => window.copied)).toMatch(/\/#.*moves=e2e4/);
});

test("face to face, the sections are one tap away before and after a game", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open();
  await app.settings("Face to face");
  for (const moves of ["f2f3 e7e5 g2g4 d8h4", ""]) {
    await expectAccessible(page);
    await app.press("Games");
    await app.press("Play");
    if (moves) await app.play(moves);
  }
});

test("every screen and sheet clears a notch and a home bar", async ({ app, page }) => {
  const [top, bottom] = [59, 34];
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, bottom } });
  /** The controls under the notch when all is scrolled to its start, or under the bar at its end. */
  const hidden = () => page.evaluate(([top, bottom]) => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    return [0, 1e6].flatMap((scroll) => {
      for (const part of [document.scrollingElement, ...root.querySelectorAll("*")]) part.scrollTop = scroll;
      return [...root.querySelectorAll("button, summary, h1:not(.unseen)")].filter((control) => {
        const box = control.getBoundingClientRect();
        return control.checkVisibility() && (scroll ? box.bottom > innerHeight - bottom + 1 : box.top < top - 1);
      }).map((control) => control.ariaLabel ?? control.textContent);
    });
  }, [top, bottom]);
  const ways = ["Menu", "New game", "Settings", "Share", "Moves", "Games", "Games > Import", "Practice", "Practice > Puzzles", "Learn",
    "Learn > The knight", "Learn > Begin", "Learn > For parents and teachers", "Review", "Review > Analyse", "Set up a position", "Chess clock"];
  for (const way of ways) {
    await app.open({ moves: "e2e4 e7e5" });
    expect(await hidden()).toEqual([]);
    for (const control of way.split(" > ")) await app.choose(control);
    await expect(page.locator(".loading")).toHaveCount(0);
    await expect.poll(hidden, way).toEqual([]);
  }
});

test("on a small phone that a class shares, games read from their owner's side and a child's page comes into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await fillDevice(app);
  await expectAccessible(page);
  await app.press("Games");
  await expect(cards(page).filter({ hasText: "Cy Papadopoulou" })).toContainText("Won by checkmate");
  await app.press("Filter");
  await app.press("Lost");
  await expect(cards(page)).toHaveCount(3);
  await page.locator(".crowd summary").tap();
  await app.press("Everyone");
  await expect(app.control("Ann")).toBeHidden();
  await expect(cards(page)).toHaveCount(3);
  await app.press("Learn");
  await app.press("For parents and teachers");
  await app.press("Bo");
  await expect(page.getByRole("heading", { name: "Bo", exact: true })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Nothing this week")).toBeInViewport();
});

test("the longest question of an exercise leaves its buttons in view", async ({ app, page }) => {
  await page.goto(`./${LONGEST_EXERCISE}`);
  for (const [width, height] of [[320, 568], [390, 664], [390, 844], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    for (const part of [app.board, app.control("Hint")]) await expect(part, `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
  }
});
