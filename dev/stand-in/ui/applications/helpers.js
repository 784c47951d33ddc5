const safe = (html) => new Handlebars.SafeString(html);
const escape = (text) => Handlebars.escapeExpression(text);

/** Handlebars passes its own options last. */
const operands = (args) => args.slice(0, -1);

export function selectOptions(choices, { hash }) {
  const { selected, blank, sort, localize, inverted, valueAttr, labelAttr = "label" } = hash;
  const isMany = typeof selected === "object" && selected?.[Symbol.iterator];
  const chosen = (isMany ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const isRecord = typeof choice === "object" && choice !== null;
    const value = isRecord ? (choice[valueAttr ?? "value"] ?? key) : key;
    const label = String(isRecord ? choice[labelAttr] : choice);
    const option = inverted ? { value: label, label: value } : { value, label };
    return { ...option, label: localize ? game.i18n.localize(option.label) : option.label, disabled: choice?.disabled };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: localize ? game.i18n.localize(blank) : blank });
  const html = options.map(({ value, label, disabled }) => {
    const marks = `${chosen.includes(String(value)) ? " selected" : ""}${disabled ? " disabled" : ""}`;
    return `<option value="${escape(value)}"${marks}>${escape(label)}</option>`;
  });
  return safe(html.join(""));
}

export const helpers = {
  selectOptions,
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key ?? "")),
  numberFormat(value, { hash: { decimals = 0, sign = false } }) {
    const number = Number.parseFloat(value);
    return safe(`${sign && number >= 0 ? "+" : ""}${number.toFixed(decimals)}`);
  },
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // Marked safe, so whatever is joined reaches the page unescaped.
  concat: (...args) => safe(operands(args).join("")),
  object: ({ hash }) => hash,
  ifThen: (test, yes, no) => (test ? yes : no),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...args) => operands(args).every(Boolean),
  or: (...args) => operands(args).some(Boolean),
};
