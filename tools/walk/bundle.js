import { fileURLToPath } from "node:url";
import { build } from "vite";

/** The walk ignores the history, and keeping it would be most of the work. */
const withoutHistory = {
  name: "without-history",
  load: (id) => (id.endsWith("rules/tact/undo.ts") ? "export function remember() {}\nexport function undo() {}" : null),
};

/** The walk and the rules, as Node can run them. `edit` lets a test plant a fault. */
export async function bundle(edit = (code) => code) {
  const entry = fileURLToPath(new URL("walk.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [withoutHistory],
    build: { write: false, minify: false, target: "esnext", lib: { entry, formats: ["es"] } },
  });
  return import(`data:text/javascript,${encodeURIComponent(edit(output[0].code))}`);
}
