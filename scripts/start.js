import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { ensureInstalled } from "./support/install.js";
import { build, Problem, whenRun } from "./support/shell.js";
import { readTableOptions } from "./support/table-options.js";

async function firstFreePort(ports) {
  let refusal;
  for (const port of ports) {
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${error.code})`;
      refusal = new Problem(`Port ${port} ${cause}. Set PORT to another, or to 0 for any free port.`);
    }
  }
  throw refusal;
}

function openWindow(url, browser) {
  const openers = { darwin: ["open"], win32: ["rundll32", "url.dll,FileProtocolHandler"] };
  const [program, ...args] = browser ? [browser] : (openers[process.platform] ?? ["xdg-open"]);
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened from here. Open the address above yourself."))
    .unref();
}

whenRun(import.meta.url, async () => {
  const { table, ports, browser } = readTableOptions(process.env);
  const port = await firstFreePort(ports);
  ensureInstalled();
  build();

  // Imported late, since it needs the packages installed above.
  const { openTable } = await import("../dev/practice/table.js");
  const world = await openTable(table);
  const url = await world.listen(port);

  const { dccPath, dnd5ePath } = table;
  const system = dnd5ePath ? `dnd5e from ${dnd5ePath}` : dccPath ? `DCC from ${dccPath}` : "a small DCC-shaped system";
  console.log(`\nThe practice table is ready: ${url}`);
  console.log(`It is a stand-in for Foundry ${table.version}, running ${system}. Nothing is saved. Ctrl+C stops it.`);
  if (table.latency > 0) console.log(`Each message is delayed by ${table.latency} ms each way.`);
  if (browser !== null) openWindow(url, browser);
});
