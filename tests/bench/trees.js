// What one step and one letter cost on the analysis board, in a tree of so many variations.

import { setTimeout as sleep } from "node:timers/promises";
import { Chess } from "chess.js";
import { App } from "../browser/app.js";
import { seeded } from "../browser/random.js";

const MAIN_PLIES = 40;
const VARIATION_PLIES = 6;
const ROUNDS = 21;
/** Quick typing, and long enough for a step to be drawn. */
const PAUSE_MS = 300;

/** A seeded game whose variations are spread evenly along it. */
export function repertoire(variations) {
  const { pick } = seeded(1);
  const onward = (game) => game.move(pick(game.moves().filter((san) => !/[#x]/.test(san))) ?? game.moves()[0]).san;
  const game = new Chess();
  const variation = (fen) => {
    const other = new Chess(fen);
    return `(${Array.from({ length: VARIATION_PLIES }, () => (other.isGameOver() ? "" : onward(other))).join(" ")})`;
  };
  const ply = (_, index) => {
    const fen = game.fen();
    const count = Math.floor(((index + 1) * variations) / MAIN_PLIES) - Math.floor((index * variations) / MAIN_PLIES);
    return [onward(game), ...Array.from({ length: count }, () => variation(fen))].join(" ");
  };
  return `[Result "1-0"]\n\n${Array.from({ length: MAIN_PLIES }, ply).join(" ")} 1-0`;
}

/** The main thread's milliseconds for each step inside the variations, and for each letter. */
export async function treeCosts(tab, url, variations) {
  await tab.open(url);
  const [app, { page }] = [new App(tab.page), tab];
  await app.choose("Games");
  await app.press("Import");
  await page.getByLabel("PGN or FEN").fill(repertoire(variations));
  await app.press("Open");
  await app.press("Review");
  await page.locator('[data-review="done"]').waitFor({ timeout: 0 });
  await app.press("Analyse");
  await app.press("Engine");
  await page.locator(".variation button").last().tap();
  const time = async (keys) => {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const start = await tab.metric("TaskDuration");
      await page.keyboard.press(keys[round % keys.length]);
      await sleep(PAUSE_MS);
      times.push(1000 * ((await tab.metric("TaskDuration")) - start));
    }
    return times;
  };
  const step = await time(["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"]);
  await app.press("Note");
  await page.getByLabel("Comment").focus();
  return { "A step": step, "A letter of a note": await time(["a"]) };
}
