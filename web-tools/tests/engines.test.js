// Playwright drives only its own builds of Firefox and WebKit, so these go by WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { atTheEnd, environment, reader, startServer, stopAll } from "../scripts/harness.js";

const PATIENCE_MS = 60_000;

after(stopAll);

function run(program, args, more = {}) {
  const child = spawn(program, args, { env: { ...environment, ...more }, stdio: ["ignore", "pipe", "ignore"] });
  atTheEnd(() => child.kill());
  return reader(child.stdout);
}

/** Whatever the browser asks of other hosts by itself goes to a proxy here, which hangs up. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  atTheEnd(() => server.close());
  await once(server, "listening");
  const address = `127.0.0.1:${server.address().port}`;
  return { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
}

async function firefox(prefs) {
  const [, address] = await run("geckodriver", ["--port", "0", "--websocket-port", "0"])(/Listening on (\S+)/);
  return [address, { browserName: "firefox", proxy: await deadEnd(), "moz:firefoxOptions": { args: ["-headless"], prefs } }];
}

const ENGINES = {
  Firefox: () => firefox({}),
  "Firefox with all cookies blocked": () => firefox({ "network.cookie.cookieBehavior": 2 }),
  async WebKit() {
    const [, display] = await run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"])(/(\d+)\n/);
    // This driver cannot choose a port itself.
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    run("WebKitWebDriver", [`--port=${port}`], { DISPLAY: `:${display}` });
    return [`127.0.0.1:${port}`, { browserName: "MiniBrowser" }];
  },
};

for (const [name, startDriver] of Object.entries(ENGINES)) {
  test(`a round is played in ${name}`, async () => {
    const { url } = await startServer("--word zebra --rounds 1 --pause 1h");
    const [address, capabilities] = await startDriver();
    await waitForServer(`http://${address}`, PATIENCE_MS);
    const driver = await new Builder().usingServer(`http://${address}`).withCapabilities(capabilities).build();
    atTheEnd(() => driver.quit());
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
    await driver.get(url);
    await (await find("#name")).sendKeys("Ann", Key.ENTER);
    await (await find(".key[aria-label=E]")).click();
    await find(".board[aria-label='Board: blank, E, blank, blank, blank']");
    await driver.navigate().refresh();
    await (await find("#word")).sendKeys("zebra", Key.ENTER);
    assert.equal(await (await find("#verdict")).getAttribute("textContent"), "Well played!");
  });
}
