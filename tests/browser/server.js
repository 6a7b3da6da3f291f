// Serves a built site on loopback, under a sub-path, with the same server as scripts/serve.

import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = resolve(root, process.env.KIBITZ_DIST ?? "dist");
export const siteTool = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/kibitz-site");

/**
 * Port 0 is any free one.
 * @returns {Promise<{ url: string, stop: () => Promise<unknown> }>}
 */
export function serve(folder = dist, port = "0", ...flags) {
  const server = spawn(siteTool, ["serve", folder, "--port", port, "--base", "/games/kibitz/", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stopped = new Promise((done) => server.once("close", done));
  const stop = () => (server.kill(), stopped);
  process.once("exit", stop);
  return new Promise((started, failed) => {
    const fail = () => failed(new Error(`Cannot serve ${folder}. Has scripts/build run?`));
    server.once("error", fail).once("exit", fail);
    createInterface(server.stdout).once("line", (line) => started({ url: line.split(" ").at(-1), stop }));
  });
}
