import { download, otherPhone, paste, sheet, showImport, storedValues, toast } from "./library.js";
import { expect, expectAccessible, test } from "./support.js";

const field = (app, name) => app.page.getByRole("textbox", { name, exact: true });

/** Someone without a name opens a page of the book. */
async function readAPage(app) {
  await app.open();
  await app.choose("Learn");
  await app.page.locator(".entry button").first().tap();
  await expect(app.control("Progress goes to Player 1. Change person")).toBeVisible();
  await app.press("Close");
  await app.ready();
}

/** The names of those who have read a page. */
function expectReaders(app, names) {
  const readers = async () => (await storedValues(app.page, "person/")).filter((it) => it.pages_read.length > 0).map((it) => it.name);
  return expect.poll(readers).toEqual(names);
}

async function showPeople(app) {
  await app.choose("Settings");
  await app.press("Everyone on this device");
}

for (const isSamePerson of [false, true]) {
  test(`a name typed in New game ${isSamePerson ? "keeps progress when asked to" : "takes over nobody's progress"}`, async ({ app, page }) => {
    await readAPage(app);
    await app.press("vs CPU");
    await field(app, "Your name").fill("Dad");
    await page.getByRole("checkbox", { name: /^Dad is Player 1/ }).setChecked(isSamePerson);
    await app.press("Start");
    await expect(app.seat("white")).toContainText("Dad");
    await expect.poll(async () => (await storedValues(page, "person/")).map((it) => it.name)).toContain("Dad");
    await expectReaders(app, [isSamePerson ? "Dad" : ""]);
  });
}

test("a pasted class is added, a name that is taken is not, and New game offers them all", async ({ app, page }) => {
  const names = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Max".split(" ");
  await app.open();
  await showPeople(app);
  await page.locator("summary", { hasText: "Add people" }).tap();
  await field(app, "Names, one on each line").fill([...names, "ann"].join("\r\n"));
  await app.press("Add");
  await expect(field(app, "Names, one on each line")).toHaveValue("ann");
  await expectAccessible(page);
  await page.locator("summary", { hasText: /^Bo/ }).tap();
  await field(app, "Name").fill("Max");
  await expect(sheet(page)).toContainText("Someone else here has that name.");
  await app.press("Close");
  await app.press("vs CPU");
  await page.locator("summary", { hasText: /Choose from \d+ people/ }).tap();
  for (const name of names) await expect(app.control(name)).toBeAttached();
});

test("whoever takes a removed person's chair owns nothing of theirs, and they can be brought back", async ({ app, page }) => {
  await readAPage(app);
  await showPeople(app);
  await page.locator("summary", { hasText: "Player 1" }).tap();
  await expectAccessible(page);
  await app.press("Remove");
  await app.press("Remove");
  await page.locator("summary", { hasText: "Player 1" }).tap();
  await field(app, "Name").fill("Cy");
  await page.keyboard.press("Enter");
  await expect(sheet(page)).toContainText("Player 1 is now called Cy.");
  await app.press("Bring back");
  await expect(sheet(page).locator("summary", { hasNotText: "Add people" })).toHaveCount(3);
  await expectReaders(app, [""]);
});

test("progress without a game is backed up, and joins nobody on another device", async ({ app, browser, baseURL }) => {
  await readAPage(app);
  await app.choose("Games");
  const { text } = await download(app, "Back up");
  const other = await otherPhone(browser, baseURL);
  await readAPage(other);
  await showImport(other);
  await paste(other, `\n${text}`);
  await other.press("Add all to Games");
  await expect(sheet(other.page)).toContainText("1 person was added without a name.");
  await expectReaders(other, ["", ""]);
  await other.page.context().close();
});

test("each import asks which name is yours, and Practice takes none for an answer", async ({ app, page }) => {
  await app.open();
  await app.choose("Games");
  for (const [name, answer] of [["Lee, Ann", "Lee, Ann"], ["bo99", "None of these"]]) {
    await app.press("Import");
    await paste(app, ["x", "y"].map((rival) => `[White "${name}"] [Black "${rival}"] 1. e4 *`).join("\n"));
    await app.press("Add all to Games");
    await app.press(answer);
    await app.press("Close");
  }
  await app.press("Close");
  await app.choose("Practice");
  await app.press("None of these");
  await app.reload();
  await expect(app.control("Puzzles")).toBeVisible();
  await expect(page.getByText("Which of these is you?")).toHaveCount(0);
  expect((await storedValues(page, "person/")).flatMap((it) => it.aliases)).toEqual(["Lee, Ann"]);
});

test("a link that invites another name does not seat the person who is here", async ({ app, browser, baseURL, page }) => {
  const sender = await otherPhone(browser, baseURL);
  await sender.open();
  await sender.choose("New game");
  await sender.press("By link");
  await field(sender, "Their name").fill("Gran");
  await sender.press("Start");
  await sender.play("e2e4");
  await sender.page.evaluate(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  await sender.press("Send move");
  const link = await (await sender.page.waitForFunction(() => window.sent)).jsonValue();
  await sender.page.context().close();

  await readAPage(app);
  await page.goto(link);
  await expect(toast(page)).toContainText("This game is for Gran.");
  await expect(app.seat("black")).toContainText("Gran");
  await expectReaders(app, [""]);
});
