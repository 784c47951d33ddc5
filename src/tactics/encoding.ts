import { chardet } from "jschardet";

/** Windows programs save text as UTF-16 or in their own code page as well as UTF-8. */
const includeEncodings = ["utf-8", "utf-16-le", "utf-16-be", "windows-1252"];

export function decode(bytes: Uint8Array): string {
  // The whole file is read, since its only accent may be at the end.
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // TextDecoder spells it "utf-16le".
  return new TextDecoder(encoding?.replace("16-", "16")).decode(bytes);
}
