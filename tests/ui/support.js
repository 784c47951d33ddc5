/** One of our windows on a headless client, which has a DOM but no layout. Controls go by their label. */
export function windowOf(user, id) {
  const act = (label, within, value) =>
    user.run(
      ({ id, label, within, value }) => {
        const named = (selector, name, root) =>
          [...root.querySelectorAll(selector)].find((each) =>
            [each.getAttribute("aria-label"), each.textContent.trim(), each.id].includes(name),
          );
        const root = document.getElementById(id);
        const entry = within ? named(".tact-entry", within[0], root).querySelector(`[data-item=${within[1]}]`) : root;
        const control = named("button, input, select", label, entry);
        if (!control) throw new Error(`"${label}" is not in the window.`);
        if (value === undefined) return control.click();
        if (control.localName === "select") control.querySelector(`option[value="${value}"]`).selected = true;
        else control[control.type === "checkbox" ? "checked" : "value"] = value;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      },
      { id, label, within, value },
    );
  const textOf = (selector) =>
    user.run(
      (selector) => document.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim() ?? null,
      `#${id} ${selector}`,
    );
  return {
    /** `within` is a character's name and the kind of item. */
    press: (label, ...within) => act(label, within.length > 0 ? within : undefined),
    set: (label, value) => act(label, undefined, value),
    /** Null while it is closed. */
    text: () => textOf(".tact-page"),
    about: (name) => textOf(`.tact-entry[aria-label="${name}"]`),
    rosters: () =>
      user.run((id) => {
        const seats = [...document.querySelectorAll(`#${id} .tact-seat:has(li)`)];
        const names = (seat) => [...seat.querySelectorAll(".tact-who > .tact-name")].map((name) => name.textContent);
        return Object.fromEntries(seats.map((seat) => [seat.querySelector("h2").textContent, names(seat)]));
      }, id),
  };
}
