/** Windows programs save text as UTF-16 or in their own code page as well as UTF-8. */
export function textIn(contents: unknown): string {
  if (!(contents instanceof Uint8Array)) return typeof contents === "string" ? contents : "";
  const [first, second] = contents;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(contents);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(contents);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(contents);
  } catch {
    return new TextDecoder("windows-1252").decode(contents);
  }
}
