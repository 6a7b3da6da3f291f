// Random use. MONKEY_STEPS and MONKEY_SEED choose a longer or another run.

import { seeded } from "./random.js";
import { expect, test } from "./support.js";

const steps = Number(process.env.MONKEY_STEPS ?? 300);
const seed = Number(process.env.MONKEY_SEED ?? 1);

const KEYS = "Tab Shift+Tab Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown Home End m f l , 4 ?".split(" ");
const SIZES = [[320, 568], [390, 844], [844, 390], [1440, 900]];
const CONTROLS = "button:enabled, summary, label, input, select, textarea";
const TARGETS = '[data-marks~="move"], [data-marks~="capture"], [data-marks~="castle"]';
const STEPS_BETWEEN_CHECKS = 100;
/** Chance alone seldom gets far from the board, so each stretch begins with these controls. */
const OUTINGS = [
  [],
  ["Practice", "Puzzles"],
  ["Learn", "Easy puzzles"],
  ["Set up a position"],
  ["New game", "By link", "Start"],
  ["Practice"],
  ["Set up a position", "Analyse"],
  ["Learn", "The rook"],
  ["Learn", "Castling"],
  ["Learn", "For parents and teachers"],
  ["Set up a position", "Make an exercise"],
];

class Monkey {
  constructor(app) {
    Object.assign(this, seeded(seed), { app, page: app.page });
  }

  /** The centre of a random element that matches and is not covered; failing that, any point. */
  async point(selector) {
    const points = await this.page.evaluate((selector) => {
      return [...document.querySelectorAll(selector)].flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const centre = { x: x + width / 2, y: y + height / 2 };
        return element.contains(document.elementFromPoint(centre.x, centre.y)) ? [centre] : [];
      });
    }, selector);
    const { width, height } = this.page.viewportSize();
    return this.pick(points) ?? { x: this.below(width), y: this.below(height) };
  }

  async tap(selector) {
    const { x, y } = await this.point(selector);
    await this.page.touchscreen.tap(x, y);
  }

  async doubleTap() {
    const { x, y } = await this.point(CONTROLS);
    for (let tap = 0; tap < 2; tap++) await this.page.touchscreen.tap(x, y);
  }

  async move() {
    if (await this.page.locator(TARGETS).count()) return this.tap(TARGETS);
    const fen = await this.page.evaluate(() => document.querySelector("[data-board]")?.dataset.fen);
    await this.tap(`[data-square][aria-label*="${fen?.includes(" b ") ? "black" : "white"}"]`);
  }

  async drag() {
    await this.app.fingers("touchStart", await this.point("[data-square]:has(.piece)"));
    await this.app.fingers("touchMove", await this.point(this.pick([TARGETS, "[data-square]", "none"])));
    await this.app.fingers(this.pick(["touchEnd", "touchEnd", "touchCancel"]));
  }

  resize() {
    const [width, height] = this.pick(SIZES);
    return this.page.setViewportSize({ width, height });
  }

  /** Back closes whatever lies over the game; from the game itself it leaves, and Forward returns. */
  async back() {
    const { page } = this;
    const leaves = await page.evaluate(
      () => document.querySelector("main.play") && !document.querySelector("dialog[open], [data-review]"),
    );
    await page.goBack();
    if (!leaves) return;
    await page.waitForURL("about:blank", { timeout: 20_000 });
    await page.goForward();
    await this.app.ready();
  }

  step() {
    const choices = [
      [40, () => this.move()],
      [17, () => this.tap(CONTROLS)],
      [5, () => this.doubleTap()],
      [10, () => this.tap("none")],
      [10, () => this.drag()],
      [13, () => this.page.keyboard.press(this.pick(KEYS))],
      [2, () => this.resize()],
      [2, () => this.back()],
      [1, () => this.app.reload()],
    ];
    return this.pick(choices.flatMap(([weight, action]) => Array(weight).fill(action)))();
  }

  /** Whatever is open must give way to the game, and a reload must bring the same game back. */
  async check() {
    const { app, page } = this;
    await expect(async () => {
      await page.keyboard.press("Escape");
      for (const way of ["Dismiss", "Close", "Back", "Decline", "Keep playing", "Resume", "Return", "Cancel", "Play"]) {
        const control = app.control(way).and(page.locator(":enabled"));
        if (await control.isVisible()) await control.tap({ timeout: 2000 });
      }
      await expect(page.locator("dialog[open], [data-review]")).toHaveCount(0, { timeout: 500 });
      await expect(app.control("Menu")).toBeVisible({ timeout: 500 });
    }, "the way back to the game").toPass({ timeout: 30_000 });
    await app.ready();
    const fen = await app.fen();
    await app.reload();
    await app.expectFen(fen);
  }
}

test.use({ reducedMotion: process.env.MONKEY_MOTION ? "no-preference" : "reduce" });

test(`${steps} random actions from seed ${seed} break nothing`, async ({ app, page, context }) => {
  test.setTimeout(120_000 + steps * 1000);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // With a listener, no file dialog opens.
  page.on("filechooser", () => {});
  await app.open();
  const monkey = new Monkey(app);
  for (let step = 1; step <= steps; step++) {
    if (step % STEPS_BETWEEN_CHECKS === 1) {
      for (const name of OUTINGS[Math.floor(step / STEPS_BETWEEN_CHECKS) % OUTINGS.length]) await app.choose(name);
    }
    await monkey.step();
    if (step % STEPS_BETWEEN_CHECKS === 0) await test.step(`after step ${step}`, () => monkey.check());
  }
});
