/** Chromium, and a plain static host for the built site: what the tests and the benchmark share. */

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

import { chromium } from "playwright-core";

export const TARGET = fileURLToPath(new URL("../target", import.meta.url));
const PATH = "/some/path/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Serves the files of `folder`, which can be changed, and lists what it has `served`. */
export async function host() {
  const site = { folder: join(TARGET, "web"), served: /** @type {string[]} */ ([]), address: "", close: () => {} };
  const server = createServer((request, response) => {
    const name = new URL(request.url ?? "", site.address).pathname.slice(PATH.length) || "index.html";
    site.served.push(name);
    readFile(join(site.folder, name)).then(
      (file) => response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(file),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${PATH}`;
  site.close = () => void server.close().closeAllConnections();
  return site;
}

/** @param {string} sheet Its lines are separated by `; `. */
export function fragment(sheet) {
  return `#sheet=${deflateSync(sheet.replaceAll("; ", "\n")).toString("base64url")}`;
}
