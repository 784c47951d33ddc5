import path from "node:path";
import { Problem, ROOT } from "../../scripts/support/shell.js";

const EXAMPLE = "FOUNDRY_URL=http://localhost:30000 npm run test:foundry";

/** The address of the server's root, with its route prefix and a final slash. There is no default. */
function readUrl(text) {
  if (!text) throw new Problem(`Set FOUNDRY_URL to the address of a running scratch world, as in:\n  ${EXAMPLE}`);
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !["http:", "https:"].includes(url.protocol) || !/^([\w.-]+|\[[\da-f:]+\])$/.test(url.hostname)) {
    throw new Problem(`FOUNDRY_URL must be an http or https address, as in:\n  ${EXAMPLE}`);
  }
  if (url.username || url.password) {
    throw new Problem("FOUNDRY_URL must not hold a name or password. Set FOUNDRY_GM and FOUNDRY_PASSWORD instead.");
  }
  return `${url.origin}${url.pathname.replace(/(\/(join|game))?\/*$/, "")}/`;
}

/** What `npm run test:foundry` was asked for, from its environment variables. */
export function readOptions(env) {
  const text = (name) => env[name]?.trim() ?? "";
  const now = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  return {
    url: readUrl(text("FOUNDRY_URL")),
    gmName: text("FOUNDRY_GM") || undefined,
    password: env.FOUNDRY_PASSWORD ?? "",
    folder: path.join(ROOT, "reports", "foundry", now),
  };
}
