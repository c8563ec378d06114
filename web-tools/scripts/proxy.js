// A network between a browser and a server, which a test can cut or silence.

/** @import { AddressInfo, Socket } from "node:net" */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { atTheEnd } from "./harness.js";

/**
 * `cut` ends every connection. After `silence` those that are open carry nothing more, as when a phone changes
 * its network. While `isUp` is false, new ones fail too.
 * @typedef {{ url: string, isUp: boolean, cut: () => void, silence: () => void }} Proxy
 */

/** @param {string} url the page's @returns {Promise<Proxy>} */
export async function startProxy(url) {
  const server = new URL(url);
  /** @type {Set<Socket>} */
  const sockets = new Set();
  /** @type {Set<Socket>} */
  const webSockets = new Set();
  const listener = createServer((near) => {
    if (!proxy.isUp) return void near.destroy();
    const far = connect(Number(server.port), server.hostname);
    for (const socket of [near, far]) sockets.add(socket.unref().on("error", () => {}).on("close", () => sockets.delete(socket)));
    near.on("data", (data) => data.includes("GET /ws") && webSockets.add(near).add(far));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  /** @type {Proxy} */
  const proxy = {
    url: `http://127.0.0.1:${/** @type {AddressInfo} */ (listener.address()).port}/`,
    isUp: true,
    cut: () => sockets.forEach((socket) => socket.destroy()),
    // A browser would wait for ever on a silent connection that it had kept for the next reload.
    silence: () => sockets.forEach((socket) => (webSockets.has(socket) ? socket.unpipe() : socket.destroy())),
  };
  atTheEnd(() => (proxy.cut(), listener.close()));
  return proxy;
}
