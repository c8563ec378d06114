import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { atTheEnd, board, open, press, sees, startServer, tap, visit } from "../scripts/harness.js";
import { browser } from "./support.js";

/** A balancer on this machine that says its clients come from the internet. */
async function fromTheInternet(url) {
  const balancer = createServer((client) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    server.write("PROXY TCP4 203.0.113.9 192.0.2.1 40000 80\r\n");
    client.pipe(server).pipe(client);
    for (const socket of [client, server]) socket.on("error", () => [client, server].forEach((end) => end.destroy()));
  });
  atTheEnd(() => balancer.close());
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${balancer.address().port}/`;
}

test("in clear from the internet the page plays, says why it will not teach, and sends no key or code", async () => {
  const url = await fromTheInternet((await startServer("--trusted-proxy 127.0.0.1 --word cat")).url);
  const player = await visit(browser, url, "Ann");
  await tap(player, "C");
  await board(player, "C, blank, blank");

  const [page, sent] = [await open(browser, "about:blank"), []];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  page.on("request", (request) => sent.push(request.postData()));
  await page.goto(`${url}#key=CFHJKK-7PXM34-79CFHJ-KMNPRT`);
  await sees(page, "--domain");
  await page.goto(`${url}?code=K7PXB`);
  await page.getByLabel("Your name").fill("Zoë");
  await page.keyboard.press("Enter");
  await sees(page, "--domain");
  await page.goto(url);
  await press(page, "Host a game");
  await press(page, "A lesson");
  await sees(page, "--domain");
  await page.goto(`${url}#code=CFHJKK7PXM`);
  await sees(page, "--domain");
  assert.ok(sent.length > 0);
  assert.doesNotMatch(sent.join(), /CFHJKK|K7PXB|Create/);
});

test("a page whose module is asked of another release's server loads again", async () => {
  const { url } = await startServer("");
  const page = await open(browser, "about:blank");
  let loads = 0;
  page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  await page.route("**/lib/dom.js", async (route) => {
    const response = await route.fetch(loads === 1 ? { url: `${url}v/other/lib/dom.js` } : {});
    await route.fulfill({ response });
  });
  await page.goto(url);
  await page.getByLabel("Your name").waitFor();
  assert.equal(loads, 2);
});
