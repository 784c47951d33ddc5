import { expect, test } from "vitest";
import { textIn } from "../../src/tactics/encoding";

const TEXT = '{"name":"Éclaireur"}';

test.each([
  ["UTF-8 with a byte-order mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(TEXT, "latin1")],
])("a file saved as %s reads the same", (_, bytes) => {
  expect(textIn(bytes)).toBe(TEXT);
});
