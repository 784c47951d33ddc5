const CASTS = {
  String,
  Number: (value) => (value === "" ? null : Number(value)),
  Boolean: (value) => value === true || value === "true",
  JSON: (value) => JSON.parse(value),
};

function valueOf(field) {
  const type = field.getAttribute("type");
  const cast = CASTS[field.dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : "")] ?? ((value) => value);
  if (type === "checkbox" && !field.hasAttribute("value")) return Boolean(field.checked);
  if (type === "checkbox" || type === "radio") return field.checked ? cast(field.value) : null;
  if (field.hasAttribute("multiple"))
    return [...field.options].filter((one) => one.selected).map((one) => cast(one.value));
  return cast(typeof field.value === "string" ? field.value.trim() : field.value);
}

/** A form's values, typed. `object` is flat: a dotted name stays one key. */
export class FormDataExtended {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    const fields = [...form.querySelectorAll("input[name], select[name], textarea[name]")].filter(
      (field) => (disabled || !field.closest("[disabled]")) && (readonly || !field.hasAttribute("readonly")),
    );
    for (const name of new Set(fields.map((field) => field.getAttribute("name")))) {
      const named = fields.filter((field) => field.getAttribute("name") === name);
      const values = named.map(valueOf);
      if (named[0].getAttribute("type") === "radio") this.object[name] = values.find((value) => value !== null) ?? null;
      else this.object[name] = values.length > 1 ? values : values[0];
    }
  }

  has(name) {
    return name in this.object;
  }
  get(name) {
    return this.has(name) ? String(this.object[name]) : null;
  }
  set(name, value) {
    this.object[name] = value;
  }
  *entries() {
    for (const name of Object.keys(this.object)) yield [name, this.get(name)];
  }
  [Symbol.iterator]() {
    return this.entries();
  }
}
