import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SRC = fileURLToPath(new URL("../../src", import.meta.url));

/** The files of ours that this one imports, for values or types. Those fetched later by `import()` do not count. */
function importsOf(file) {
  const statements = readFileSync(file, "utf8").matchAll(/^(?:import|export) (?:[^;]*? from )?"(\.[^"]*)";/gm);
  return [...statements].flatMap(([, path]) => {
    const base = join(dirname(file), path);
    return [`${base}.ts`, join(base, "index.ts")].filter(existsSync);
  });
}

function circlesIn(files, importsOf) {
  const [circles, done] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file]);
    if (path.includes(file) || done.has(file)) return;
    for (const next of importsOf(file)) visit(next, [...path, file]);
    done.add(file);
  }
  for (const file of files) visit(file, []);
  return circles;
}

test("the search finds a circle", () => {
  const imports = { a: ["b"], b: ["c", "d"], c: ["a"], d: [] };
  expect(circlesIn(["a"], (file) => imports[file])).toEqual([["a", "b", "c", "a"]]);
  expect(importsOf(join(SRC, "main.ts"))).toEqual(
    expect.arrayContaining([join(SRC, "api/index.ts"), join(SRC, "ui/index.ts")]),
  );
});

test("no file in src imports itself by way of others", () => {
  const files = readdirSync(SRC, { recursive: true }).flatMap((name) => (name.endsWith(".ts") ? join(SRC, name) : []));
  const named = (circle) => circle.map((file) => relative(SRC, file)).join(" → ");
  expect(circlesIn(files, importsOf).map(named)).toEqual([]);
});
