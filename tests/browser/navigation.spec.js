// Getting about: the sections, Back, and reloading.

import { desktop, expect, test } from "./support.js";

const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();

test("Back turns to the lesson page before, and a reload keeps the page", async ({ app, page }) => {
  await page.addInitScript(() => {
    const push = history.pushState;
    history.pushState = (...values) => (window.event?.type === "popstate" ? console.error("pushState in popstate") : push.apply(history, values));
  });
  await app.open();
  await app.choose("Learn");
  await app.press("The knight");
  await app.press("Next: The bishop");
  await app.reload();
  await heading(page, "The bishop");
  for (const title of ["The knight", "A little book of chess"]) {
    await page.goBack();
    await heading(page, title);
  }
  await page.goForward();
  await heading(page, "The knight");
  await app.press("Close");
  await app.ready();
  await page.goBack();
  await page.waitForURL("about:blank");
});

test("Back closes a sheet before it leaves a screen", async ({ app, page }) => {
  await app.open();
  await app.choose("Games");
  await app.press("Import");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await heading(page, "Games");
  await page.goBack();
  await app.ready();
});

test("on a phone the sections lead the menu", async ({ app, page }) => {
  await app.open();
  await app.press("Menu");
  await expect(page.getByRole("dialog").getByRole("button")).toContainText(["Play", "Learn", "Games", "New game"]);
});

test.describe("on a desktop", () => {
  test.use(desktop);

  test("the sections are in view on every screen", async ({ app, page }) => {
    await app.open({ moves: "e2e4", view: "review" });
    for (const name of ["Games", "Learn", "Play"]) {
      await app.press(name, page.getByRole("navigation", { name: "Kibitz" }));
      await expect(app.control(name)).toHaveAttribute("aria-current", "true");
    }
    await app.play("e7e5");
    await app.choose("Settings");
    await expect(page.getByText("Sounds")).toBeVisible();
    await expect(page.getByText("Haptic tick")).toHaveCount(0);
  });
});
