import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { WebSocketServer } from "ws";
import { joinPage } from "./join-page.js";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Keeps out other web sites that the same browser has open. */
function isLocal({ headers: { host = "", origin } }) {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}

async function serve({ hub, packages, rewrite }, request, response) {
  if (!isLocal(request)) return response.writeHead(403).end("Forbidden");
  const url = decodeURIComponent(request.url.split("?")[0]);
  if (url === "/favicon.ico") return response.writeHead(204).end();
  if (url === "/join") return response.writeHead(200, { "content-type": TYPES[".html"] }).end(joinPage(hub.users()));
  // Core's own art is not ours to ship, so one plain picture stands for all of it.
  const stoodFor = url === "/" ? "/stand-in/ui/index.html" : "/stand-in/server/icon.svg";
  const file = packages.locate(url) ?? (url === "/" || url.startsWith("/icons/") ? packages.locate(stoodFor) : null);
  if (!file) return response.writeHead(404).end("Not found");
  const body = rewrite(url, await readFile(file));
  const type = TYPES[path.extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
}

export async function listen(hub, packages, port, rewrite) {
  const server = createServer((request, response) => {
    serve({ hub, packages, rewrite }, request, response).catch(() => response.writeHead(400).end("Bad request"));
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  const sockets = new WebSocketServer({ server, verifyClient: ({ req }) => isLocal(req) });
  sockets.on("connection", (socket) => {
    const tab = hub.connect({ send: (text) => socket.send(text), close: () => socket.terminate() });
    socket.on("message", (text) => hub.receive(tab, String(text)));
    socket.on("close", () => hub.leave(tab));
    socket.on("error", () => hub.disconnect(tab));
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      sockets.close();
      return new Promise((resolve) => server.close(resolve).closeAllConnections());
    },
  };
}
