/* global tact */

/** Runs in a GM's client: the rows of "What it read from the sheets". It closes the window, which stops the forecast. */
export async function sheetsInWindow() {
  await tact.openForecast();
  const app = foundry.applications.instances.get("tact-forecast");
  await app.render();
  app.element.querySelector("[data-press=sheets]").click();
  await app.render();
  const rows = [...app.element.querySelectorAll("[data-part=sheets] tbody tr")];
  await app.close();
  return rows.map((row) => [...row.children].map(({ textContent }) => textContent.trim()).join(" | "));
}
