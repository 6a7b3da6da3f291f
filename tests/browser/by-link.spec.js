// Two people who are apart, each with a phone of their own.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { cards, expectStored, otherPhone, toast } from "./library.js";
import { expect, expectAccessible, test as base } from "./support.js";

function catchShares() {
  navigator.share = async ({ url }) => void (window.shared = url);
}

const test = base.extend({
  ann: async ({ app, page }, use) => {
    await page.addInitScript(catchShares);
    await app.open();
    await app.press("New game");
    await app.press("By link");
    await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
    await page.getByRole("textbox", { name: "Their name" }).fill("Bo");
    await app.press("Start");
    await use(app);
  },
  bo: async ({ browser, baseURL }, use) => {
    const bo = await otherPhone(browser, baseURL);
    await bo.page.addInitScript(catchShares);
    await use(bo);
    await bo.page.context().close();
  },
});

async function send(phone) {
  await phone.page.evaluate(() => delete window.shared);
  await phone.press("Send move");
  return (await phone.page.waitForFunction(() => window.shared)).jsonValue();
}

async function open(phone, link) {
  await phone.page.goto("about:blank");
  await phone.page.goto(link);
  await phone.ready();
}

async function move(from, uci, to) {
  await from.play(uci);
  const link = await send(from);
  await open(to, link);
  return link;
}

test("a whole game, with stale, repeated and altered links, and a rematch", async ({ ann, bo }) => {
  const first = await move(ann, "e2e4", bo);
  await expect(bo.board).toHaveAttribute("data-bottom", "black");
  await expect(bo.seat("white")).toContainText("Ann");
  await expect(bo.seat("black")).toContainText("Bo");
  await ann.tap("e7", "e5");
  await ann.expectFen(await bo.fen());
  await move(bo, "f7f6", ann);
  const latest = await move(ann, "d2d4", bo);

  const fen = await bo.fen();
  for (const [phone, link, said] of [
    [bo, first, /old link/],
    [bo, latest, /old link/],
    [bo, latest.replace("f7f6", "f7f5"), /rewrites earlier moves/],
    [bo, `${latest},g7g5,d1h5`, /makes a move for you/],
    [bo, `${latest}&result=1-0`, /not agreed to/],
    [ann, latest, /your own link/],
  ]) {
    await open(phone, link);
    await expect(toast(phone.page)).toContainText(said);
    await phone.expectFen(fen);
    await phone.press("Dismiss");
  }
  await expect(ann.board).toHaveAttribute("data-bottom", "white");

  await move(bo, "g7g5", ann);
  await move(ann, "d1h5", bo);
  await bo.expectResult("1-0", "checkmate");
  for (const phone of [ann, bo]) await expectStored(phone.page, ["e2e4 f7f6 d2d4 g7g5 d1h5"]);

  await bo.press("Play again");
  await move(bo, "c2c4", ann);
  await expect(toast(ann.page)).toContainText("Bo asks for a rematch");
  await expect(ann.seat("black")).toContainText(/Ann.*Match 1–0/);
});

test("a link carries a draw offer, its acceptance and a resignation", async ({ ann, bo }) => {
  await ann.play("e2e4");
  await ann.press("Offer draw");
  await open(bo, await send(ann));
  await expect(bo.bar).toContainText("Ann (White) offers a draw");
  await bo.press("Accept");
  await open(ann, await send(bo));
  await ann.expectResult("1/2-1/2", "agreement");

  await bo.press("Play again");
  await move(bo, "d2d4", ann);
  await ann.press("Resign");
  await ann.press("Resign");
  await open(bo, await send(ann));
  await bo.expectResult("1-0", "resignation");
});

test("Games lists first what waits for you", async ({ ann, bo }) => {
  await move(ann, "e2e4", bo);
  await bo.open({ moves: "d2d4" });
  await bo.choose("Games");
  await expect(cards(bo.page)).toHaveText([/Ann.*Bo.*Your move/, /Player 1/]);
});

async function scan(phone) {
  const { data, width, height } = PNG.sync.read(await phone.page.getByRole("img", { name: /QR code/ }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

test("an independent decoder reads the QR codes, and a shared link keeps names and result", async ({ ann, bo }) => {
  await ann.play("e2e4");
  const link = await send(ann);
  await expectAccessible(ann.page);
  await ann.press("QR code");
  expect(await scan(ann)).toBe(link);
  await expectAccessible(ann.page);
  for (const control of ["Close", "Resign", "Resign"]) await ann.press(control);
  await ann.choose("Share");
  await open(bo, await scan(ann));
  await bo.expectResult("0-1", "resignation");
  await expect(bo.seat("white")).toContainText("Ann");
});

test("word of a copied link goes by itself, and word of a bad one stays", async ({ ann, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate(() => (navigator.share = undefined));
  await page.clock.install();
  await ann.play("e2e4");
  await ann.press("Send move");
  await expect(toast(page)).toContainText("Link copied");
  await page.clock.runFor(8000);
  await expect(toast(page)).toHaveCount(0);

  await ann.press("Send move");
  await expect(toast(page)).toContainText("Link copied");
  await page.evaluate(() => (location.hash = "moves=e2e5"));
  await expect(toast(page)).toContainText("e2e5");
  await page.clock.runFor(60_000);
  await expect(toast(page)).toContainText("e2e5");
});

test("a reply from a second browser does not leave the first one stuck", async ({ ann, bo }) => {
  const first = await move(ann, "e2e4", bo);
  await bo.play("e7e5");
  await open(bo, `${first},c7c5,g1f3`);
  await expect(toast(bo.page)).toContainText("It has 1… c5 where you have 1… e5.");
  await bo.press("Carry on from this link");
  await bo.play("d7d6");
  await expectStored(bo.page, ["e2e4 c7c5 g1f3 d7d6"]);
});

test("a result that was never sent arrives with the rematch", async ({ ann, bo }) => {
  await move(ann, "e2e4", bo);
  for (const control of ["Resign", "Resign", "Play again"]) await bo.press(control);
  await move(bo, "d2d4", ann);
  for (const seat of [ann.seat("black"), bo.seat("black")]) await expect(seat).toContainText("Match 1–0");
  await ann.choose("Games");
  await expect(cards(ann.page)).toHaveText([/Your move/, /Won/]);
});

test("the link from Share seats the friend, whose reply can be pasted", async ({ ann, bo, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ann.play("e2e4");
  await ann.choose("Share");
  await open(bo, await scan(ann));
  await ann.press("Close");
  await bo.play("e7e5");
  await page.evaluate((link) => navigator.clipboard.writeText(`Your turn: ${link}`), await send(bo));
  await ann.press("Paste their link");
  await ann.expectFen(await bo.fen());
});

test("closing the share sheet sends nothing, so the move can still be taken back", async ({ ann, page }) => {
  await page.evaluate(() => void (navigator.share = () => Promise.reject(new DOMException("Closed", "AbortError"))));
  await ann.play("e2e4");
  await ann.press("Send move");
  await ann.press("Take back");
  await ann.expectFen(/ w .* 1$/);
});
