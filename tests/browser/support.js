// What every spec imports. A test asks for `app` (see app.js) and begins with `await app.open()`.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";
import { serve } from "./server.js";

export { expect };
export { App, START, link } from "./app.js";
export { desktop, phone } from "./chromium.js";

export function shortenGuard() {
  addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("--guard", "1ms"));
}

export const test = base.extend({
  site: [
    async ({}, use, worker) => {
      const first = Number(process.env.KIBITZ_PORT);
      const site = await serve(undefined, String(first ? first + worker.parallelIndex : 0), "--no-gzip");
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  // A pattern for the console errors that a test provokes on purpose.
  expectedErrors: [null, { option: true }],

  // Any other console error, panic or request to another origin fails the test.
  problems: [
    async ({ context, expectedErrors }, use) => {
      const problems = [];
      const note = (text) => expectedErrors?.test(text) || problems.push(text);
      context.on("console", (message) => message.type() === "error" && note(message.text()));
      context.on("weberror", (error) => note(String(error.error())));
      context.on("request", (request) => {
        const local = /^(data:|blob:|http:\/\/(127\.0\.0\.1|kibitz\.test):)/.test(request.url());
        if (!local) problems.push(`A request to ${request.url()}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  // Controls that appear after a tap are disabled for a moment. Only tests of that wait it out.
  guarded: [false, { option: true }],

  context: async ({ context, guarded }, use) => {
    if (!guarded) await context.addInitScript(shortenGuard);
    await use(context);
  },

  app: ({ page }, use) => use(new App(page)),
});

/** Fails on anything that axe finds against WCAG 2.2 AA in what the page shows now. */
export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // The page has no frames, so axe needs no second page in which to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(tags).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(found).toEqual([]);
}
