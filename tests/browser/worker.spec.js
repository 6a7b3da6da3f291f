import { readFileSync } from "node:fs";
import { expect, test } from "./support.js";

const benchNodes = readFileSync(new URL("../../crates/engine/tests/bench.txt", import.meta.url), "utf8").trim();

/** Posts lines to a new worker at once, and gives its replies up to the one that holds `last`. */
async function talk(page, lines, last) {
  await page.goto("./");
  return page.evaluate(
    ([lines, last]) =>
      new Promise((done) => {
        const worker = new Worker(document.querySelector('meta[name="kibitz-engine"]').content);
        const replies = [];
        worker.onmessage = ({ data }) => replies.push(data) && data.includes(last) && done(replies);
        worker.onerror = (event) => (event.preventDefault(), done("error event"));
        lines.forEach((line) => worker.postMessage(line));
      }),
    [lines, last],
  );
}

for (const build of ["simd", "plain"]) {
  test(`the ${build} worker searches exactly as the native engine does`, async ({ page, context }) => {
    const loaded = [];
    context.on("request", (request) => loaded.push(request.url()));
    if (build === "plain") {
      await context.route("**/engine.js", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `WebAssembly.validate = () => false;${await response.text()}` });
      });
    }
    const replies = await talk(page, ["isready", "go perft 3", "bench"], " nps");
    expect(replies[0]).toBe("readyok");
    expect(replies.at(-2)).toBe("Nodes searched: 8902");
    expect(replies.at(-1).split(" ")[0]).toBe(benchNodes);
    expect(loaded.flatMap((url) => url.match(/kibitz-worker-(\w+)_bg\.wasm/)?.[1] ?? [])).toEqual([build]);
  });
}

test("where SIMD computes wrongly, the plain worker takes over", async ({ page, context }) => {
  // The engine's dot product becomes a multiplication, which is just as valid.
  const [dot, multiply] = ["\xfd\xba\x01", "\xfd\xb5\x01"];
  await context.route("**/kibitz-worker-simd_bg.wasm", async (route) => {
    const module = (await (await route.fetch()).body()).toString("latin1");
    await route.fulfill({ body: Buffer.from(module.replaceAll(dot, multiply), "latin1") });
  });
  const plain = context.waitForEvent("request", (request) => request.url().endsWith("plain_bg.wasm"));
  const replies = await talk(page, ["bench"], " nps");
  expect(replies.at(-1).split(" ")[0]).toBe(benchNodes);
  await plain;
});

test.describe("with damaged weights", () => {
  test.use({ expectedErrors: /network\.bin/ });

  test("the worker raises an error event", async ({ page, context }) => {
    await context.route("**/network.bin", (route) => route.fulfill({ body: "not weights" }));
    expect(await talk(page, ["isready"], "readyok")).toBe("error event");
  });
});
