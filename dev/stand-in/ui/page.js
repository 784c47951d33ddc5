import { boot } from "../client/boot.js";
import { host } from "../client/host.js";
import { connectWebSocket } from "../client/web-socket.js";
import { h } from "./applications/dom.js";
import { fetchPageText } from "./applications/index.js";
import { installInterface } from "./install.js";
import { restoreTheme } from "./theme.js";

const status = document.getElementById("table-status");
const query = new URLSearchParams(location.search);

function halt(message) {
  status.replaceChildren(h("strong", {}, message), h("a", { href: "/" }, "Join as the GM"));
  status.hidden = false;
  document.body.dataset.table = "failed";
}

restoreTheme();
try {
  const connection = await connectWebSocket();
  await boot({
    // The join page names its field as Foundry's does.
    userName: query.get("user") || query.get("userid") || "GM",
    connection,
    importScript: (url) => import(url),
    fetchText: fetchPageText,
    installInterface,
  });
  status.hidden = true;
  connection.onClose(() => {
    status.textContent = "The table has closed. Start it again, then reload this page.";
    status.hidden = false;
  });
  for (const script of host.pageScripts) await import(script);
  document.body.dataset.table = "ready";
} catch (error) {
  halt(error.message);
  // Before joining, the cause is the address and the message says it all.
  if (globalThis.game?.user) console.error(error);
}
