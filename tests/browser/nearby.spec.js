// Two phones play live. Both are contexts of one browser, which reach each other at this machine's own address.

import { PNG } from "pngjs";
import { lightLaunchOptions } from "./chromium.js";
import { otherPhone, sheet } from "./library.js";
import { expect, expectAccessible, test as base } from "./support.js";

const { args = [], ...launch } = lightLaunchOptions();
const OWN_ADDRESSES = ["--allow-loopback-in-peer-connection", "--force-webrtc-ip-handling-policy=default", "--disable-features=WebRtcHideLocalIpsWithMdns"];

const test = base.extend({
  bo: async ({ browser, baseURL }, use) => {
    const bo = await otherPhone(browser, baseURL);
    await use(bo);
    await bo.page.context().close();
  },
});
test.use({ launchOptions: { ...launch, args: [...args, ...OWN_ADDRESSES] } });

const code = (phone) => phone.page.locator("[data-pairing]").getAttribute("data-pairing");
const expectConnection = (phone, state) => expect(phone.page.locator("[data-connection]")).toHaveAttribute("data-connection", state);

async function invite(ann, ...choices) {
  await ann.open();
  await ann.press("New game");
  await ann.press("Nearby");
  await ann.page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  for (const choice of [...choices, "Start"]) await ann.press(choice);
}

async function enter(phone, text) {
  await phone.page.getByRole("textbox", { name: "Their code" }).fill(text);
  await phone.press("Connect");
}

async function pair(ann, bo) {
  await bo.page.goto(await code(ann));
  await enter(ann, await code(bo));
  for (const phone of [ann, bo]) await expectConnection(phone, "open");
}

async function play(phones, moves) {
  for (const [index, move] of moves.split(" ").entries()) {
    await phones[index % 2].play(move);
    await phones[1 - (index % 2)].expectFen(await phones[index % 2].fen());
  }
}

test("a timed game with a take-back, an offer, a lost connection and a rematch", async ({ app: ann, bo }) => {
  await invite(ann, "5 min");
  expect((await code(ann)).length).toBeLessThan(260);
  await expectAccessible(ann.page);
  await pair(ann, bo);
  await expect(bo.seat("white")).toContainText("Ann");
  await play([ann, bo], "f2f3 e7e6");
  await bo.press("Take back");
  await ann.press("Allow");
  await bo.expectFen(/ b .* 1$/);
  await ann.press("Offer draw");
  await bo.press("Decline");
  await ann.expectNotice("declined");

  await bo.reload();
  for (const phone of [ann, bo]) await expectConnection(phone, "lost");
  await expect(ann.page.locator(".clock.running")).toHaveCount(0);
  await ann.press("Pair again");
  await pair(ann, bo);
  await bo.press("Resume");
  await play([bo, ann], "e7e5 g2g4 d8h4");
  await ann.expectResult("0-1", "checkmate");

  await ann.press("Play again");
  await expect(bo.seat("white")).toContainText("Match 1–0");
  await play([bo, ann], "e2e4 c7c5");
  await expect(bo.clock("black")).toHaveText(/^[45]:/);
});

test("phones that cannot reach each other are told so, and offered the link", async ({ app: ann, bo }) => {
  await ann.page.clock.install();
  await invite(ann, "Black");
  await enter(ann, "hello");
  await expect(sheet(ann.page)).toContainText("not a whole pairing code");
  await bo.page.goto(await code(ann));
  const answer = await code(bo);
  await bo.page.goto("about:blank");
  await enter(ann, answer);
  await ann.page.clock.runFor(15_000);
  await expect(sheet(ann.page)).toContainText("could not reach each other");
  await ann.press("Play by link instead");
  await expect(ann.control("Copy link")).toBeVisible();
});

test("the camera reads the other phone's code and is then turned off, and a refusal leaves the box", async ({ app: ann, bo }) => {
  await invite(ann);
  await bo.page.goto(await code(ann));
  const picture = await bo.page.getByRole("img", { name: /QR code/ }).screenshot({ scale: "css" });
  await ann.page.evaluate(() => void (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("No", "NotAllowedError"))));
  await ann.press("Scan their code");
  await expect(sheet(ann.page)).toContainText("The camera could not be opened.");

  const { data, width, height } = PNG.sync.read(picture);
  await ann.page.evaluate(([pixels, width, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const pen = canvas.getContext("2d");
    navigator.mediaDevices.getUserMedia = async () => {
      window.camera = canvas.captureStream();
      pen.fillStyle = "#bbb";
      pen.fillRect(0, 0, 640, 480);
      pen.putImageData(new ImageData(Uint8ClampedArray.from(atob(pixels), (char) => char.charCodeAt(0)), width, height), 150, 60);
      return window.camera;
    };
  }, [data.toString("base64"), width, height]);
  await ann.press("Scan their code");
  await expectConnection(ann, "open");
  await expect.poll(() => ann.page.evaluate(() => window.camera.active)).toBe(false);
});
