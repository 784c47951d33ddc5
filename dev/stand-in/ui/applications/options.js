const isPlain = (value) => Object.prototype.toString.call(value) === "[object Object]" && isBare(value);
const isBare = (value) => Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;

/** Application options merge down the class chain: plain objects key by key, and arrays end to end. */
export function mergeOptions(merged, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value)) merged[key] = [...(Array.isArray(merged[key]) ? merged[key] : []), ...value];
    else if (isPlain(value)) merged[key] = mergeOptions(isPlain(merged[key]) ? merged[key] : {}, value);
    else merged[key] = value;
  }
  return merged;
}
