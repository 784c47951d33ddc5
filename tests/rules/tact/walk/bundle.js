import { fileURLToPath } from "node:url";
import { build } from "vite";
import { interpret } from "../../../symbolic/interpreter.js";

/** The walk ignores the history, and keeping it would be most of the work. */
const withoutHistory = {
  name: "without-history",
  load: (id) => (id.endsWith("rules/tact/undo.ts") ? "export function remember() {}\nexport function undo() {}" : null),
};

/** The rules and their invariants, twice over: as Node runs them, and to `run` on a set of states. */
export async function bundle(edit = (code) => code) {
  const entry = fileURLToPath(new URL("step.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [withoutHistory],
    build: { write: false, minify: false, target: "esnext", lib: { entry, formats: ["es"] } },
  });
  const code = edit(output[0].code);
  return { plain: await import(`data:text/javascript,${encodeURIComponent(code)}`), run: interpret(code) };
}
