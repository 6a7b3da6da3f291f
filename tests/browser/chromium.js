// The system's Chromium. Run alone, this prints its path, or with --webdriver its capabilities.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false };

const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** @param {string} name */
export function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function chromiumPath() {
  return [
    process.env.CHROMIUM,
    ...["google-chrome", "chromium", "chromium-browser"].map(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ].find((path) => path && existsSync(path));
}

export function launchOptions() {
  // kibitz.test is loopback under a name that is not a secure context, like a home network.
  const insecureName = "--host-resolver-rules=MAP kibitz.test 127.0.0.1";
  return { executablePath: chromiumPath(), args: [...quiet, insecureName] };
}

/** The same browser without its windows and toolbars, which cost more to open than most tests do. */
export function lightLaunchOptions() {
  const shell = process.env.CHROMIUM ? undefined : onPath("chromium-headless-shell");
  return { ...launchOptions(), executablePath: shell ?? chromiumPath() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const binary = chromiumPath();
  if (!binary) process.exit(1);
  const args = process.getuid?.() === 0 ? [...quiet, "--no-sandbox"] : quiet;
  const capabilities = JSON.stringify({ "goog:chromeOptions": { binary, args } });
  console.log(process.argv[2] === "--webdriver" ? capabilities : binary);
}
