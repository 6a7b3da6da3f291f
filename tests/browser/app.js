// The page as a player meets it. This relies only on its documented attributes and control names.

import { expect } from "@playwright/test";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const ROLES = ["button", "link", "radio", "tab", "menuitem"];
const PROMOTIONS = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

/** The fragment that opens a game. `moves` are UCI, separated by spaces or commas. */
export function link({ fen, moves, view } = {}) {
  const parts = [
    fen && `fen=${fen.replaceAll(" ", "_")}`,
    moves && `moves=${moves.replaceAll(" ", ",")}`,
    view && `view=${view}`,
  ].filter(Boolean);
  return parts.length > 0 ? `#${parts.join("&")}` : "";
}

export class App {
  constructor(page) {
    this.page = page;
    this.board = page.locator("[data-board]");
    this.bar = page.locator("[data-bar]").first();
    this.result = page.locator("[data-result]").first();
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  seat(color) {
    return this.page.locator(`[data-seat="${color}"]`);
  }

  clock(color) {
    return this.seat(color).locator("[data-clock]");
  }

  /** The visible controls with exactly this name. */
  controls(name, within = this.page) {
    return ROLES.map((role) => within.getByRole(role, { name, exact: true })).reduce((a, b) => a.or(b));
  }

  /** Of several, the last: what opened most recently lies on top. */
  control(name, within = this.page) {
    return this.controls(name, within).last();
  }

  /** Loads the page afresh at a fragment, since a change of fragment alone would load nothing. */
  async follow(fragment) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(`./${fragment}`);
  }

  /** Loads the page, with a link if `game` has any of `fen`, `moves` and `view`. */
  async open(game) {
    await this.follow(link(game));
    await this.ready();
  }

  /** Loads the page with a clock that moves only through `page.clock`. */
  async openWithStoppedTime() {
    await this.page.clock.install({ time: 0 });
    await this.open();
    await this.page.clock.pauseAt(3_600_000);
  }

  /** Sends the page to the background and brings it back. */
  hide() {
    return this.page.evaluate(() => {
      for (const hidden of [true, false]) {
        Object.defineProperties(document, {
          hidden: { value: hidden, configurable: true },
          visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
        });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      }
    });
  }

  /** Waits for whichever screen comes back. */
  async reload() {
    await this.page.reload();
    await this.page.locator('.screen main:not(:has([aria-busy="true"]))').waitFor();
  }

  /** Waits until the app runs and the board takes input. */
  async ready() {
    // A locator looks ever less often, which would double the wait for each turn of the board.
    const isReady = () => document.querySelector('[data-board][data-fen]:not([aria-busy="true"])') !== null;
    await this.page.waitForFunction(isReady, null, { polling: 20 });
  }

  /** Waits out the guard against a double tap, which ends in real time even while the page's clock is stopped. */
  settled() {
    return this.page.locator(".guard").waitFor({ state: "detached" });
  }

  fen() {
    return this.board.getAttribute("data-fen");
  }

  async centre(square) {
    const box = await this.square(square).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async hasTouch() {
    this.touch ??= await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    return this.touch;
  }

  /** Taps each square in turn; clicks where there is no touch screen. */
  async tap(...squares) {
    for (const square of squares) {
      await this.ready();
      const { x, y } = await this.centre(square);
      await ((await this.hasTouch()) ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Sends a raw touch event: `touchStart`, `touchMove`, `touchEnd` or `touchCancel`. */
  async fingers(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async drag(from, to) {
    await this.ready();
    const [start, end] = [await this.centre(from), await this.centre(to)];
    if (await this.hasTouch()) {
      await this.fingers("touchStart", start);
      await this.fingers("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
      await this.fingers("touchMove", end);
      await this.fingers("touchEnd");
    } else {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: 3 });
      await this.page.mouse.up();
    }
  }

  /** Plays UCI moves by tapping, such as `"e2e4 e7e5"`, and fails if one is not accepted. */
  async play(moves) {
    for (const move of moves.split(/[ ,]/)) {
      await this.ready();
      const before = await this.fen();
      await this.tap(move.slice(0, 2), move.slice(2, 4));
      if (move[4]) await this.press(PROMOTIONS[move[4]]);
      await expect(this.board, `${move} is played`).not.toHaveAttribute("data-fen", before);
    }
  }

  /** Presses a control, optionally one inside `within`, such as a seat. */
  async press(name, within = this.page) {
    const control = this.control(name, within);
    await ((await this.hasTouch()) ? control.tap() : control.click());
  }

  /** Presses a control that is on the game screen or under Menu. */
  async choose(name) {
    await this.control(name).or(this.control("Menu")).first().waitFor();
    if (!(await this.control(name).isVisible())) await this.press("Menu");
    await this.press(name);
  }

  /** Presses these controls in Settings, and returns to the board. */
  async settings(...names) {
    await this.choose("Settings");
    for (const name of names) await this.press(name);
    await this.press("Close");
    await this.ready();
  }

  /** Starts a game against the CPU, pressing `choices` first. */
  async playCpu(...choices) {
    await this.press("vs CPU");
    for (const name of choices) await this.press(name);
    await this.press("Start");
    await this.ready();
  }

  /** Starts a two-player game with five minutes each. */
  async startTimedGame() {
    await this.choose("New game");
    await this.press("5 min");
    await this.press("Start");
    await this.ready();
  }

  /** The squares that carry `mark`, sorted. */
  marked(mark) {
    const squares = this.page.locator(`[data-square][data-marks~="${mark}"]`);
    return squares.evaluateAll((all) => all.map((square) => square.dataset.square).sort());
  }

  expectMarked(mark, squares) {
    return expect.poll(() => this.marked(mark), `squares marked ${mark}`).toEqual(squares);
  }

  /** `fen` is a string or a pattern. */
  expectFen(fen) {
    return expect(this.board).toHaveAttribute("data-fen", fen);
  }

  expectNotice(code) {
    return expect(this.page.locator(`[data-bar][data-notice="${code}"]`).first()).toBeVisible();
  }

  async expectResult(result, ending) {
    await expect(this.result).toHaveAttribute("data-result", result);
    await expect(this.result).toHaveAttribute("data-ending", ending);
  }
}
