import { defineConfig } from "@playwright/test";
import { lightLaunchOptions, phone } from "./browser/chromium.js";

export default defineConfig({
  testDir: "browser",
  testIgnore: process.env.KIBITZ_RELEASES ? [] : "upgrade.spec.js",
  outputDir: "results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Tests wait for states, never for times, so these only bound a failure on a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    ...phone,
    launchOptions: lightLaunchOptions(),
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // Tests of motion and of offline play switch these back on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
});
