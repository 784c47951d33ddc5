/** Runs in a client: opens the self-check from its menu, presses Run, and gives the report. */
export async function runFromMenu() {
  await new (game.settings.menus.get("tact.selfCheck").type)().render(true);
  const { element } = foundry.applications.instances.get("tact-self-check");
  const before = element.querySelector("textarea");
  element.querySelector("[data-action=run]").click();
  while ([null, before].includes(element.querySelector("textarea"))) await new Promise((next) => setTimeout(next, 10));
  return element.querySelector("textarea").value;
}

/** The ids of the checks that a report gives this verdict. */
export const withVerdict = (report, verdict) =>
  [...report.matchAll(new RegExp(`^${verdict} \\[(\\w+)\\]`, "gm"))].map(([, id]) => id);
