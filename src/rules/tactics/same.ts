/** For data read by our schemas, whose keys come in one order. */
export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
