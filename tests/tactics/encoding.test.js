import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decode } from "../../src/tactics/encoding";

const EXPORTED = readFileSync(new URL("../storage/released/format-1-export.json", import.meta.url), "utf8");
const ASCII = EXPORTED.replace(/[^\n -~]/g, "");

const onePower = (name) => JSON.stringify({ format: "tact-tactics", version: 1, powers: [{ id: "a", name }] });

describe.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("saved as %s", (_, encode) => {
  test("a few bytes read the same", () => {
    expect(decode(encode('{"name":"Éclaireur"}'))).toBe('{"name":"Éclaireur"}');
  });

  test("one accent after a great deal of English reads the same", () => {
    const text = JSON.stringify({ notes: "He is the best of the men in the land. ".repeat(6000), name: "Señor" });
    expect(decode(encode(text))).toBe(text);
  });

  test.each(["Éclaireur", "Bärenjäger", "Señor", "Città", "Þór"])("a file that names %s reads the same", (name) => {
    for (const text of [onePower(name), ASCII.replace("Warrior", name)]) expect(decode(encode(text))).toBe(text);
  });
});
