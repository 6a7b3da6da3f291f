// The other screens are later downloads.

import { expect, expectAccessible, test } from "./support.js";

const EXTRAS = /split_(games|share)\.wasm$/;

test("a game is played, and the menu opened, without the code of any other screen", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open();
  await app.play("e2e4 e7e5");
  await app.press("Menu");
  await expect.poll(() => fetched.flatMap((url) => url.match(/split_\w+/) ?? [])).toEqual(["split_storage"]);
});

test("a host that does not know the media type of WebAssembly will do", async ({ app, page }) => {
  await page.route("**/*.wasm", async (route) => {
    await route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" });
  });
  await app.open();
  await app.choose("Games");
  await expect(app.control("Import")).toBeVisible();
});

test.describe("a failed download", () => {
  test.use({ expectedErrors: /Failed to|WebAssembly/ });

  for (const [place, control] of [["Games", "Import"], ["Share", "Copy link"]]) {
    test(`of ${place} gets a message and another try`, async ({ app, page }) => {
      await page.route(EXTRAS, (route) => route.abort());
      await app.open({ moves: "e2e4" });
      await app.choose(place);
      await expect(page.getByRole("alert").filter({ hasText: "could not be loaded" })).toBeVisible();
      await expectAccessible(page);
      await page.unroute(EXTRAS);
      await app.press("Try again");
      await expect(app.control(control)).toBeVisible();
      await app.press("Close");
      await app.play("e7e5");
    });
  }
});

test("a player who leaves during the download stays in the game", async ({ app, page }) => {
  const held = new Promise((hold) => page.route(EXTRAS, hold));
  await app.open();
  await app.choose("Games");
  await expect(page.getByText("Opening…")).toBeVisible();
  await app.press("Close");
  await app.play("e2e4");
  const arrived = page.waitForEvent("requestfinished");
  await (await held).continue();
  await arrived;
  await app.play("e7e5");
});
