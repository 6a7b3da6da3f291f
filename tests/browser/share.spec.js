import { cards, download, paste, sheet, showImport } from "./library.js";
import { expect, test } from "./support.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a game is copied as a link, as PGN and as FEN", async ({ app, context, page, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.startTimedGame();
  await app.play("e2e4 c7c5");
  const fen = await app.fen();
  await app.choose("Share");
  for (const [what, text] of [
    ["link", expect.stringMatching(`^${site.url}#game=\\w{16}&moves=e2e4,c7c5$`)],
    ["PGN", expect.stringMatching(/\[TimeControl "300\+0"]\n\n1\. e4 { \[%clk 0:05:00] } 1\.\.\. c5/)],
    ["FEN", fen],
  ]) {
    await app.press(`Copy ${what}`);
    await expect(sheet(page).getByRole("status")).toHaveText(new RegExp(`${what} copied`, "i"));
    expect(await clipboard(page)).toEqual(text);
  }
});

test("the result card leads to the system's share sheet", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => void (window.shared = data);
  });
  await app.open({ moves: "f2f3 e7e5 g2g4 d8h4" });
  await app.press("Share", app.result);
  await app.press("Send link");
  await expect.poll(() => page.evaluate(() => window.shared?.url)).toMatch(/&moves=f2f3,e7e5,g2g4,d8h4$/);
});

test("over plain http, copying falls back to selected text", async ({ app, page, site }) => {
  await page.goto(site.url.replace("127.0.0.1", "kibitz.test"));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await app.play("e2e4");
  await app.reload();
  const fen = await app.fen();
  await app.choose("Share");
  await app.press("Copy FEN");
  const text = sheet(page).getByRole("textbox");
  await expect(text).toBeFocused();
  expect(await text.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(fen);
  expect((await download(app, "Download PGN")).text).toContain("1. e4 *");
});

test("a name is only ever text: in the page, in PGN and in a file's name", async ({ app, page }) => {
  const [name, tag] = ['<b>"A\\B"</b>', '[White "<b>\\"A\\\\B\\"</b>"]'];
  await app.open();
  await showImport(app);
  await paste(app, `${tag}\n[Black "../Bo"]\n[Date "2024.03.15"]\n1. e4 *`);
  await expect(app.seat("white")).toContainText(name);
  await app.choose("Games");
  await expect(cards(page)).toContainText(name);
  await app.press("Share");
  const file = await download(app, "Download PGN");
  expect(file.name).toBe("kibitz-b-A-B-b-Bo-2024-03-15.pgn");
  expect(file.text).toContain(tag);
});
