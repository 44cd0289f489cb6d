/** A real terminal against Chromium: through `banmen serve`, and through nginx with TLS over two of those. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { TARGET } from "../browser.js";
import { BANMEN, DESKTOP, PHONE, eventually, folder, native, visit } from "./rig.js";

async function serve(t) {
  const data = folder(t);
  const server = spawn(BANMEN, ["serve", "--port", "0", "--web", join(TARGET, "web"), "--data", data]);
  t.after(() => server.kill());
  return { address: `${String((await once(server.stdout, "data"))[0]).trim()}/`, data };
}

/** With the manual's own configuration. */
async function behindNginx(t) {
  const [home, servers, probe] = [folder(t), [await serve(t), await serve(t)], createServer()];
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");
  const names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out chain.pem ${names}`.split(" "), { cwd: home, stdio: "ignore" });
  const manual = readFileSync(new URL("../../docs/friends.md", import.meta.url), "utf8").match(/```nginx\n([^`]+)/)[1];
  const ports = servers.map((it) => new URL(it.address).port);
  const site = manual.replace("listen 443", `listen ${host}`).replaceAll("/etc/ssl/banmen", home).replace(/787[89]/g, () => ports.shift());
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${home};`).join(" ");
  writeFileSync(join(home, "nginx.conf"), `daemon off; master_process off; pid pid; events {} http { access_log off; ${paths} ${site} }`);
  const nginx = spawn("nginx", ["-p", home, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  t.after(() => nginx.kill());
  await eventually(() => String(readdirSync(home)), /\bpid\b/);
  return { address: `https://${host}/banmen/`, certificate: join(home, "chain.pem"), servers };
}

function terminal(t, { certificate = "" }, words) {
  const home = folder(t);
  const env = { ...process.env, BANMEN_HOME: home, LANGUAGE: "en", LANG: "C.UTF-8", SSL_CERT_FILE: certificate };
  const tmux = (...words) => execFileSync("tmux", ["-S", join(home, "tmux"), "-f", "/dev/null", ...words], { env, encoding: "utf8" });
  const id = Number(tmux("new-session", "-d", "-P", "-F", "#{pid}", "-x", "80", "-y", "24", BANMEN, ...words));
  t.after(() => process.kill(id));
  const text = () => tmux("capture-pane", "-p");
  const records = () => readdirSync(home, { recursive: true }).filter((it) => it.startsWith("records/"));
  return {
    text,
    shows: (wanted) => eventually(text, wanted),
    keys: (names) => tmux("send-keys", ...names.split(" ")),
    record: () => records().map((it) => readFileSync(join(home, it), "utf8")).join(""),
  };
}

/** Ann, in a terminal, sets the game. Bob opens the link. */
async function meet(t, site, flags, device) {
  const ann = terminal(t, site, ["join", `${site.address}club`, "--nickname", "Ann", ...flags.split(" ")]);
  await ann.shows(/nobody yet/);
  ann.keys("Enter");
  const bob = await visit(t, { address: site.address, fragment: "club", device: { ...device, ignoreHTTPSErrors: true } });
  await bob.shows(/Ann, ready/);
  await bob.choose("I am ready");
  return [ann, bob];
}

for (const [name, host] of Object.entries({ "a server": serve, "nginx and two servers": behindNginx })) {
  test(`blocks through ${name}, with a reload in mid-round`, async (t) => {
    const [ann, bob] = await meet(t, await host(t), "--first-to 1 --queue IO --fen XXX4XXX", DESKTOP);
    await bob.begins();
    await bob.keys("Space");
    await ann.shows(/Perfect/);
    await bob.page.reload();
    await bob.shows(/Attack 10/);
    await eventually(() => (ann.keys("Left Space"), ann.text()), /You lose/);
    await bob.shows(/You win/);
    await eventually(async () => ann.record() + (await bob.records()), /against Player 2[^]*against Ann/);
    const [lost, won] = [ann.record(), ...(await bob.records())].map((it) => JSON.parse(native(t, ["show", "-", "--format", "json"], it)));
    assert.deepEqual([lost.over, won.over, won.attack], [true, false, 10]);
    assert.match(ann.record(), /^garbage 10 /m);
  });

  test(`Go through ${name}, against a phone that reloads`, async (t) => {
    const [ann, bob] = await meet(t, await host(t), "--game go --board-size 5", PHONE);
    await ann.shows(/Black to play/);
    ann.keys("c 3 Enter");
    await bob.shows(/White to play/);
    await bob.page.reload();
    await bob.shows(/White to play/);
    await bob.keys("a 1 Enter");
    await ann.shows(/Black to play/);
    ann.keys("/ < b > h i Enter");
    await bob.shows(/Ann: <b>hi/);
    ann.keys("C-p");
    await bob.shows(/White to play/);
    const hint = (hasText) => bob.page.evaluate((text) => Array.from(document.querySelectorAll("#hints button")).find((it) => it.textContent.includes(text))?.click(), hasText);
    await hint("pass");
    await ann.shows(/Agree on the dead stones/);
    await eventually(async () => (ann.keys("C-p"), await hint("agree"), ann.record()), /^dead /m);
    await eventually(async () => String(await bob.records()), /^dead /m);
    assert.deepEqual(await bob.records(), [ann.record()]);
    assert.match(native(t, ["show", "-", "--format", "sgf"], ann.record()), /;B\[cc\]\s*;W\[ae\]/);
  });
}

test("nginx spreads rooms over both servers, and keeps each on one", async (t) => {
  const site = await behindNginx(t);
  const tab = await visit(t, { address: site.address, device: { ignoreHTTPSErrors: true } });
  await tab.page.evaluate(async (address) => {
    for (let guest = 0; guest < 64; guest++) {
      const socket = new WebSocket(`${address.replace("http", "ws")}room-${guest >> 1}`);
      await new Promise((resolve) => (socket.onopen = resolve));
      socket.send(`#! {"hello":{"version":1,"secret":"the secret of guest ${guest}"}}\ngame go`);
      socket.send('#! "ready"\n');
    }
  }, site.address);
  const counts = () => site.servers.map((it) => readdirSync(it.data).filter((name) => name.startsWith("room-")).length);
  await eventually(() => String(counts()[0] + counts()[1]), /^32$/);
  assert.ok(counts().every((count) => count > 0));
});

test("the page makes a room on its own server, and says so where there is none", async (t) => {
  const { address } = await serve(t);
  const tab = await visit(t, { address, device: PHONE });
  await tab.choose("Play a friend");
  await tab.choose("Falling blocks");
  await tab.shows(new RegExp(`nobody yet[^]*${address}[0-9a-f]{20}`));
  const lone = await visit(t);
  await lone.type("invite go");
  await lone.shows(/must come from `banmen serve`/);
});
