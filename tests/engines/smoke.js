// One short visit in WebKit and in Firefox. Screenshots go to tests/results/engines/.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { onPath } from "../browser/chromium.js";
import { root, serve } from "../browser/server.js";
import { until, withSession } from "./webdriver.js";

const firefox = onPath("firefox") ?? onPath("firefox-esr");

const BROWSERS = {
  webkit: {
    missing: !(onPath("WebKitWebDriver") && onPath("xvfb-run")) && "install webkit2gtk-driver and xvfb (Linux only)",
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"],
    capabilities: {},
    // WebKitGTK's driver has no touch input.
    pointerType: "mouse",
  },
  firefox: {
    missing: !(firefox && onPath("geckodriver")) && "install Firefox and geckodriver",
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
    pointerType: "touch",
  },
};

class Visitor {
  constructor(session, name) {
    Object.assign(this, { session, name });
  }

  sees(selector) {
    return until(selector, () => this.session.run((selector) => Boolean(document.querySelector(selector)), selector));
  }

  fen() {
    return this.session.run(() => document.querySelector("[data-board]").dataset.fen);
  }

  /** The centre of the element, once it is uncovered and nothing on the page is moving. */
  centre(selector, label = null) {
    const find = async (selector, label) => {
      const moving = (animation) => animation.playState === "running" && animation.effect.getTiming().iterations === 1;
      const busy = () => document.querySelector('[data-board][aria-busy="true"]') || document.getAnimations().some(moving);
      // WebKit goes on giving the old geometry of a finished animation until it next draws.
      for (let frames = 0; frames < 2 && !busy(); frames++) await new Promise(requestAnimationFrame);
      if (busy()) return null;
      for (const element of document.querySelectorAll(selector)) {
        if (label && (element.getAttribute("aria-label") ?? element.textContent.trim()) !== label) continue;
        const box = element.getBoundingClientRect();
        const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
        if (element.contains(document.elementFromPoint(x, y))) return { x, y };
      }
      return null;
    };
    return until(label ?? selector, () => this.session.run(find, selector, label));
  }

  /** Presses at the first point and lets go at the last. */
  stroke(...points) {
    const [first, ...rest] = points.map((point) => ({ type: "pointerMove", duration: 0, ...point }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    const parameters = { pointerType: BROWSERS[this.name].pointerType };
    return this.session.post("actions", { actions: [{ type: "pointer", id: "hand", parameters, actions }] });
  }

  async press(label) {
    await this.stroke(await this.centre("button, label", label));
  }

  async move(from, to, by) {
    const [start, end] = [await this.centre(`[data-square="${from}"]`), await this.centre(`[data-square="${to}"]`)];
    const before = await this.fen();
    if (by === "drag") {
      await this.stroke(start, { x: start.x + 5, y: start.y + 5 }, end);
    } else {
      // Soon after it starts, Firefox makes its window's content shorter, so a tap can miss.
      const selected = `[data-square="${from}"][data-marks~="selected"]`;
      await until(selected, async () => {
        await this.stroke(await this.centre(`[data-square="${from}"]`));
        await this.centre("[data-square]");
        return this.session.run((selector) => Boolean(document.querySelector(selector)), selected);
      });
      await this.stroke(await this.centre(`[data-square="${to}"]`));
    }
    await until(`${from}${to} by ${by}`, async () => (await this.fen()) !== before);
  }

  async photograph(moment) {
    const folder = `${root}tests/results/engines`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${this.name}-${moment}.png`, await this.session.get("screenshot"), "base64");
  }
}

async function visit(visitor, url) {
  const { session } = visitor;
  await session.post("window/rect", { width: 500, height: 950 });
  await session.post("url", { url });
  await visitor.sees('[data-offline="ready"] [data-board]');
  await visitor.move("f2", "f3", "tap");
  await visitor.move("e7", "e5", "drag");
  await visitor.move("g2", "g4", "drag");
  await visitor.centre("[data-square]");
  await visitor.photograph("play");
  await visitor.move("d8", "h4", "tap");
  await visitor.sees('[data-result="0-1"][data-ending="checkmate"]');
  await visitor.centre("button", "Review");
  await visitor.photograph("result");

  await visitor.press("Review");
  await visitor.sees('[data-review="done"] [data-ply="3"][data-verdict="blunder"]');
  await visitor.photograph("review");
  await session.post("back");

  await visitor.press("vs CPU");
  await visitor.centre("button", "Start");
  await visitor.photograph("new-game");
  await visitor.press("Start");
  await visitor.move("e2", "e4", "tap");
  await visitor.sees('[data-fen*=" w "][data-fen$=" 2"]');

  const fen = await visitor.fen();
  await session.post("refresh");
  await visitor.sees("[data-fen]");
  assert.equal(await visitor.fen(), fen);
}

/** In the dark theme, and last on a desktop's screen. */
async function study(visitor) {
  const { session } = visitor;
  const solveFirst = async () => {
    await visitor.sees("[data-solution]");
    const move = await session.run(() => document.querySelector("[data-solution]").dataset.solution);
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
    await visitor.stroke(await visitor.centre(`[data-square="${from}"]`), await visitor.centre(`[data-square="${to}"]`));
  };
  const pressAll = async (...labels) => {
    for (const label of labels) await visitor.press(label);
  };
  await pressAll("Menu", "Settings", "Dark", "Close", "Menu", "Practice", "Easy puzzles");
  await solveFirst();
  await visitor.sees('[data-puzzle="solved"]');
  await visitor.photograph("puzzle");

  await session.post("window/rect", { width: 1260, height: 900 });
  await visitor.press("Learn");
  await visitor.stroke(await visitor.centre(".entry button", "Castling"));
  await visitor.centre("button", "Contents");
  await visitor.photograph("book");
  await visitor.press("Contents");
  await visitor.centre(".stop");
  await visitor.photograph("map");
  await visitor.stroke(await visitor.centre(".stop"));
  await solveFirst();
  await visitor.sees('[aria-label="3 of 3 stars"]');
  await visitor.photograph("path");
}

test("there is at least one of these browsers to test in", () => {
  const missing = Object.values(BROWSERS).map((browser) => browser.missing);
  assert.ok(!missing.every(Boolean), missing.join(", or "));
});

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays by tap and drag, reviews, gets a CPU reply, reloads, and solves a puzzle and a lesson`, { skip: browser.missing }, async (t) => {
    const site = await serve();
    t.after(site.stop);
    await withSession(browser, async (session) => {
      const visitor = new Visitor(session, name);
      await visit(visitor, site.url).then(() => study(visitor)).catch(async (error) => {
        await visitor.photograph("failure");
        throw error;
      });
    });
  });
}
