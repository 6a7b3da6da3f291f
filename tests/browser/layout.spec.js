import { readFileSync } from "node:fs";
import { SIZES, TOURS } from "./tours.js";
import { expect, test } from "./support.js";

/** The system's font may be any. Noto Sans is unusually tall, and DejaVu Sans unusually wide. */
const FONTS = ["noto-sans", "dejavu-sans"];

function addFonts(page) {
  const face = (family, weight) => {
    const file = new URL(import.meta.resolve(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`));
    return { family, weight, data: readFileSync(file, "base64") };
  };
  const faces = FONTS.flatMap((family) => [face(family, 400), face(family, 700)]);
  return page.addInitScript((faces) => {
    for (const { family, weight, data } of faces) {
      document.fonts.add(new FontFace(family, Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)), { weight }));
    }
  }, faces);
}

/** Runs in the page, and lists whatever scrolls, overlaps, is cut off or is too small. No `font` is the page's own. */
async function faults(font) {
  await Promise.all([...document.fonts].map((face) => face.loaded));
  document.documentElement.style.setProperty("--font", font);
  const found = [];
  const name = (element) => element.ariaLabel || element.textContent.trim().slice(0, 30) || element.className;
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  const inList = (element) => element !== document.body && (scrolls(element) || inList(element.parentElement));
  const parts = [...document.querySelectorAll("[data-board], [data-bar], [data-bar] p, [data-clock], button, [role=tab]")]
    .filter((element) => !element.parentElement.closest("[data-board]") && !inList(element))
    .filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 1);

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("the page scrolls");
  for (const [index, { element, box }] of parts.entries()) {
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      found.push(`${name(element)} is off the screen`);
    }
    const spills = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
    if (spills && !element.matches("[data-board]")) found.push(`${name(element)} is cut off`);
    if (element.matches("button") && Math.min(box.width, box.height) < 43.5) found.push(`${name(element)} is small`);
    for (const other of parts.slice(0, index)) {
      const width = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const height = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const liesOn = other.element.contains(element) || (element.closest(".promotion") && other.element.matches("[data-board]"));
      if (width > 1 && height > 1 && !liesOn) {
        found.push(`${name(element)} overlaps ${name(other.element)}`);
      }
    }
  }
  return found;
}

async function checkEverySize(app, state) {
  for (const [width, height] of SIZES) {
    await app.page.setViewportSize({ width, height });
    const where = `${state} at ${width}x${height}`;
    await app.page.evaluate(() => new Promise(requestAnimationFrame));
    for (const font of [...FONTS, ""]) {
      expect.soft(await app.page.evaluate(faults, font), `${where} ${font}`).toEqual([]);
    }
    const share = (await app.board.boundingBox()).width / Math.min(width, height);
    expect.soft(share, where).toBeGreaterThanOrEqual(height === 844 ? 0.94 : 0.8);
  }
  await app.page.setViewportSize({ width: 390, height: 844 });
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every state fits seven screens, in three fonts`, async ({ app, page }) => {
    await addFonts(page);
    await tour(app, (state) => checkEverySize(app, state));
  });
}

for (const seating of ["Pass the phone", "Face to face"]) {
  test(`${seating}: the result card keeps its facts and covers no rank or name`, async ({ app, page }) => {
    await app.open();
    await app.press("New game");
    for (const index of [0, 1]) await page.getByRole("textbox").nth(index).fill(`Wolfeschlegelsteinhausen the ${index + 2}th`);
    await app.press(seating);
    await app.press("Start");
    await app.play("f2f3 e7e5 g2g4 d8h4");
    await expect(app.result.getByRole("heading")).toHaveText("Black wins");
    await app.press("Play again");
    await app.play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
    for (const [width, height] of [...SIZES, [740, 340]]) {
      await page.setViewportSize({ width, height });
      const where = `${width}x${height}`;
      await expect.soft(app.result.getByText(/4 moves · Material 39–39 · Match/), where).toBeInViewport({ ratio: 0.99 });
      await expect.soft(app.control("Play again", app.result), where).toBeInViewport({ ratio: 0.99 });
      const card = await app.result.boundingBox();
      for (const part of [app.board, ...(await page.locator(".who").all())]) {
        const { x, y, width, height } = await part.boundingBox();
        const isApart = x + width <= card.x + 1 || card.x + card.width <= x + 1 || y + height <= card.y + 1 || card.y + card.height <= y + 1;
        expect.soft(isApart, where).toBe(true);
      }
    }
  });
}

test.describe("before the WebAssembly arrives", () => {
  const WASM = /app-\w+\/.*\.wasm$/;

  /** Loads the page with its WebAssembly held back, and returns a function that lets it through. */
  async function openSlowly(page, fragment = "") {
    const { promise, resolve } = withResolvers();
    await page.route(WASM, (route) => promise.then(() => route.continue()));
    await page.goto("about:blank");
    await page.goto(`./${fragment}`, { waitUntil: "domcontentloaded" });
    return resolve;
  }

  function withResolvers() {
    let resolve;
    return { promise: new Promise((done) => (resolve = done)), resolve };
  }

  test("the pieces are already painted, and the board then stays where it is", async ({ app, page }) => {
    const release = await openSlowly(page);
    await expect(page.locator(".piece:visible")).toHaveCount(32);
    const corner = await page.locator(".square").first().boundingBox();
    release();
    await app.ready();
    expect(await app.square("a8").boundingBox()).toEqual(corner);
  });

  for (const [taps, selected, fen, notice] of [
    ["e2 e4", ["e2", "e4"], /4P3.* b /, ""],
    ["e7 d2 g1", ["g1"], / w /, ""],
    ["e2 e5", ["e2", "e5"], / w /, "wrong-shape"],
  ]) {
    test(`the taps ${taps} are shown at once, and judged when it comes`, async ({ app, page }) => {
      const release = await openSlowly(page);
      for (const square of taps.split(" ")) await app.square(square).tap();
      await app.expectMarked("selected", selected);
      release();
      await app.expectFen(fen);
      await app.expectNotice(notice);
    });
  }

  test("a link shows an empty board, never the wrong position", async ({ page }) => {
    await openSlowly(page, "#moves=e2e4");
    await expect(page.locator(".square:visible")).toHaveCount(64);
    await expect(page.locator(".piece:visible")).toHaveCount(0);
  });

  test("a saved game shows an empty board in its own seating's place", async ({ app, page }) => {
    await app.open();
    await app.settings("Face to face");
    await app.play("e2e4");
    const corner = await app.square("a8").boundingBox();
    await openSlowly(page);
    await expect(page.locator(".piece:visible")).toHaveCount(0);
    expect(await page.locator(".square").first().boundingBox()).toEqual(corner);
  });

  for (const feature of ["WebAssembly", "HTMLDialogElement", "cqw", "dvh", ":has"]) {
    test(`a browser without ${feature} is told why it cannot run`, async ({ page }) => {
      await page.addInitScript((feature) => {
        delete window[feature];
        CSS.supports = (query) => !query.includes(feature);
      }, feature);
      await openSlowly(page);
      await expect(page.getByRole("heading", { name: feature === "WebAssembly" ? /switched off/ : /too old/ })).toBeVisible();
    });
  }

  test.describe("and if it never does", () => {
    test.use({ expectedErrors: /Failed to|WebAssembly|wasm/ });

    test("the page says so", async ({ page }) => {
      await page.route(WASM, (route) => route.fulfill({ status: 404 }));
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText(/Reload/);
    });
  });
});

test("face to face on a small phone, each result card shows its headline, and no half of a line", async ({ app, page }) => {
  await app.open();
  await app.settings("Face to face");
  await app.open({ fen: "7k/8/6K1/8/8/8/5Q2/8 w" });
  await app.play("f2f7");
  for (const [width, height] of [[667, 331], [390, 664]]) {
    await page.setViewportSize({ width, height });
    for (const card of await page.locator(".result-words").all()) {
      await expect(card.getByRole("heading")).toBeInViewport({ ratio: 0.99 });
      await expect.poll(() => card.evaluate((words) => words.scrollHeight - words.clientHeight)).toBeLessThanOrEqual(1);
    }
  }
});
