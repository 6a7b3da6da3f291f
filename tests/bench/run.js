// Measures dist/ and the peer page in one run. docs/performance.md explains each figure.

import { cpSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { link } from "../browser/app.js";
import { launchOptions } from "../browser/chromium.js";
import { root, serve } from "../browser/server.js";
import { quietGame } from "./games.js";
import { libraryCosts } from "./library.js";
import { Tab } from "./tab.js";
import { treeCosts } from "./trees.js";

const RUY_LOPEZ = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 f7f6 d2d4 e5d4 f3d4 c6c5 d4b3 d8d1 f1d1 c8g4".split(" ");
const VISITS = 5;
const GAMES = 4;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const median = (values) => quantile(values, 0.5);
const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

function withSpread(times) {
  return `${ms(median(times))} (${quantile(times, 0.25).toFixed(0)} to ${quantile(times, 0.75).toFixed(0)})`;
}

/** Each takes a list of times by what was timed. */
function compared(few, many, sizes) {
  const compare = (what) => {
    const [small, large] = [median(few[what]), median(many[what])];
    return [`${what}, ${sizes}`, `${(large / small).toFixed(2)} (${ms(large)}, ${ms(small)})`];
  };
  return Object.fromEntries(Object.keys(few).map(compare));
}

async function inTab(measure) {
  const tab = await Tab.create(browser);
  const figures = await measure(tab);
  await tab.context.close();
  return figures;
}

async function playAll(tab, moves) {
  const times = [];
  for (const move of moves) times.push(await tab.play(move));
  return median(times);
}

async function visitTwice(tab, url) {
  await tab.slowCpu();
  await tab.slowNetwork();
  await tab.open(url);
  const visit = { paint: await tab.seen("paint"), first: await tab.seen("playable"), shift: await tab.seen("shift") };
  visit.bytes = await tab.page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  );
  if (url === kibitz.url) await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.page.goto("about:blank");
  await tab.open(url);
  return { ...visit, later: await tab.seen("playable") };
}

/** Plays the same games on both pages, a move on each in turn, so that both meet the same machine. */
async function playBoth(play) {
  const [ours, theirs] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    await inTab((one) =>
      inTab(async (two) => {
        // The first tap comes straight after loading, so that it meets whatever start-up left to do.
        await one.open(kibitz.url);
        ours.push(await play(one, RUY_LOPEZ[0]));
        await two.open(peer.url);
        theirs.push(await play(two, RUY_LOPEZ[0]));
        for (const move of RUY_LOPEZ.slice(1)) {
          ours.push(await play(one, move));
          theirs.push(await play(two, move));
        }
      }),
    );
  }
  return [ours, theirs];
}

/** Each gives the figures of Kibitz and then those of the peer. */
const COMPARED = {
  async load() {
    const visits = [[], []];
    for (let round = 0; round < VISITS; round++) {
      for (const [index, { url }] of [kibitz, peer].entries()) visits[index].push(await inTab((tab) => visitTwice(tab, url)));
    }
    return visits.map((own) => {
      const typical = (name) => median(own.map((visit) => visit[name]));
      return {
        "Download before the first move": `${(typical("bytes") / 1000).toFixed(0)} KB`,
        "First paint": ms(typical("paint")),
        "Layout shift": typical("shift").toFixed(3),
        "Playable, first visit": ms(typical("first")),
        "Playable, later visit": ms(typical("later")),
      };
    });
  },

  async move() {
    const times = await playBoth((tab, move) => tab.play(move));
    return times.map((own) => ({ "Main-thread time for a move": withSpread(own) }));
  },

  async tap() {
    const moves = await playBoth((tab, move) => tab.playSlowly(move));
    return moves.map((own) => {
      const long = own.flatMap((move) => move.longTasks);
      return {
        "From a tap to its dots": withSpread(own.map((move) => move.dots)),
        [`Tasks over 50 ms in ${own.length} half-moves`]: long.length > 0 ? `${long.length}, up to ${ms(Math.max(...long))}` : "0",
      };
    });
  },
};

const ALONE = {
  idle: (url) =>
    inTab(async (tab) => {
      await tab.open(url);
      await playAll(tab, RUY_LOPEZ.slice(0, 4));
      await sleep(3000);
      const before = await tab.seen("wakeUps");
      await sleep(3000);
      return { "Timers and frames when idle": String((await tab.seen("wakeUps")) - before) };
    }),
  async late(url) {
    const game = quietGame(1, 590);
    const around = (move) =>
      inTab(async (tab) => {
        const first = 2 * (move - 4);
        await tab.open(url + link({ moves: game.slice(0, first).join(",") }));
        return playAll(tab, game.slice(first, first + 15));
      });
    const [early, late] = [await around(10), await around(290)];
    return { "Move 290 against move 10": `${(late / early).toFixed(2)} (${ms(late)}, ${ms(early)})` };
  },

  async library(url) {
    const [few, many] = await libraryCosts(browser, url, [200, 100_000]);
    return compared(few, many, "100,000 games against 200");
  },

  async trees(url) {
    const [few, many] = [await inTab((tab) => treeCosts(tab, url, 100)), await inTab((tab) => treeCosts(tab, url, 1000))];
    return compared(few, many, "1,000 variations against 100");
  },

  memory: (url) =>
    inTab(async (tab) => {
      await tab.open(url);
      const megabytes = {};
      for (let game = 1; game <= 50; game++) {
        await tab.page.goto(url + link({ moves: quietGame(game, 20).join(","), view: "review" }));
        await tab.page.waitForFunction(() => !!document.querySelector('[data-review="done"]'), null, { timeout: 0 });
        await tab.page.goBack();
        await tab.page.waitForFunction(() => !document.querySelector("[data-review]"));
        if (game === 5 || game === 50) megabytes[game] = (await tab.memory()) / 1e6;
      }
      const [few, many] = [megabytes[5], megabytes[50]];
      return { "Memory, 50 games against 5": `${(many / few).toFixed(2)} (${many.toFixed(1)} MB, ${few.toFixed(1)} MB)` };
    }),
};

async function servePeer() {
  const [source, outdir] = [`${root}tests/bench/peer`, `${root}target/peer`];
  // The server lets the browser keep whatever is in a folder.
  await build({ entryPoints: [`${source}/peer.js`], outdir: `${outdir}/cached`, bundle: true, minify: true, format: "esm" });
  cpSync(`${source}/index.html`, `${outdir}/index.html`);
  return serve(outdir);
}

const measures = { ...COMPARED, ...ALONE };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures);
const unknown = chosen.find((name) => !Object.hasOwn(measures, name));
if (unknown) {
  console.error(`error: no measure is called ${unknown}. There are: ${Object.keys(measures).join(" ")}`);
  process.exit(1);
}

const [kibitz, peer] = [await serve(), await servePeer()];
const browser = await chromium.launch(launchOptions());
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0]}\n`);
console.log("| | Kibitz | Peer |\n|---|---|---|");
for (const name of chosen) {
  const [ours, theirs] = name in COMPARED ? await COMPARED[name]() : [await ALONE[name](kibitz.url)];
  for (const [what, figure] of Object.entries(ours)) console.log(`| ${what} | ${figure} | ${theirs?.[what] ?? ""} |`);
}
await Promise.all([browser.close(), kibitz.stop(), peer.stop()]);
