import { detect } from "chardet";

/** Windows programs save text as UTF-16 or in their own code page as well as UTF-8. */
export const decode = (bytes: Uint8Array) => new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
