import { ensureInstalled } from "../../scripts/support/install.js";
import { whenRun } from "../../scripts/support/shell.js";
import { readOptions } from "./options.js";

whenRun(import.meta.url, async () => {
  const options = readOptions(process.env);
  ensureInstalled();
  // Imported late, since it needs the packages installed above.
  const { runInWorld } = await import("./run.js");

  const interruption = new AbortController();
  const stop = () => {
    // npm passes a Ctrl+C on, so it arrives twice.
    if (!interruption.signal.aborted) console.log("\nStopping after this step, to clean up.");
    interruption.abort(new Error("It was interrupted."));
  };
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, stop);

  console.log(`Joining ${options.url}`);
  const { file, summary, failed } = await runInWorld({ ...options, log: console.log, signal: interruption.signal });
  console.log(`\n${summary}\nThe report is ${file}`);
  process.exitCode = failed > 0 ? 1 : 0;
});
