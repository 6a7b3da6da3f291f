// For tests that stop or change the host: each gets its own, serving its own copy of the site.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dist, serve } from "./server.js";
import { test as base } from "./support.js";

export const test = base.extend({
  serviceWorkers: "allow",
  host: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    // A Brotli twin would hide what a test does to its file.
    cpSync(dist, folder, { recursive: true, filter: (file) => !file.endsWith(".br") });
    const host = await serve(folder);
    await use({ ...host, folder });
    await host.stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});

export const version = (page) => page.locator('meta[name="kibitz-version"]').getAttribute("content");
export const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Looks for an update, and resolves to the state in which its installation ends. */
export function fetchUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((resolve) => {
      registration.addEventListener("updatefound", () => {
        registration.installing.addEventListener("statechange", ({ target }) => resolve(target.state));
      });
    });
    await registration.update();
    return ended;
  });
}
