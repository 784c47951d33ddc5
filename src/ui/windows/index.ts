import { loadRuntime } from "../../loader";
import { handleTopic } from "../../socket/queue";
import { once } from "../../compat/once";
import { registerMenu } from "../../compat/settings";
import { notify, localize } from "../../compat/i18n";

const board = once(() => import("../party/board"));
const seatingReferee = once(() => import("../../referee/seating"));
const aftermathWindow = once(() => import("./aftermath"));
const aftermathReferee = once(() => import("../../referee/aftermath"));

export const loadAftermath = () => Promise.all([aftermathWindow(), aftermathReferee(), loadRuntime()]);

function forGM(): boolean {
  if (!game.user.isGM) notify("warn", "refusal.gmOnly");
  return game.user.isGM;
}

async function openBoard(combatId?: string): Promise<void> {
  const [{ openBoard }] = await Promise.all([board(), game.user.isGM && seatingReferee(), loadRuntime()]);
  await openBoard(combatId);
}

/** Each resolves once its window is open. */
export const windowsApi = {
  openParty: () => openBoard(),
  /** For the encounter with this id, or else the one in the tracker. */
  async openSeating(combatId?: string): Promise<void> {
    if (forGM()) await openBoard(combatId);
  },
  async openForecast(combatId?: string): Promise<void> {
    if (!forGM()) return;
    const [{ openForecast }] = await Promise.all([import("../../forecast/window"), loadRuntime()]);
    await openForecast(combatId);
  },
  /** For the id that the `tact.ended` hook gave, or else the latest fight. */
  async openAftermath(id?: string): Promise<void> {
    if (!forGM()) return;
    const [{ openAftermath }] = await loadAftermath();
    await openAftermath(id);
  },
};

function addButton(parent: Element, label: string, onClick: () => Promise<void>, className = "tact-button"): void {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.textContent = localize(label);
  button.addEventListener("click", () => void onClick());
  parent.append(button);
}

function addAftermathButton(element: HTMLElement): void {
  const card = element.querySelector<HTMLElement>(".tact-summary[data-aftermath]");
  if (card && game.user.isGM) addButton(card, "aftermath.open", () => windowsApi.openAftermath(card.dataset.aftermath));
}

function showPartyButton(element: HTMLElement, isShown = true): void {
  element.querySelector(".tact-party")?.remove();
  if (isShown)
    addButton(element.querySelector(".directory-footer") ?? element, "party.open", windowsApi.openParty, "tact-party");
}

export function registerWindows(): void {
  handleTopic("seating", async (...args) => (await seatingReferee()).handleSeatingRequest(...args));
  handleTopic("aftermath", async (...args) => (await aftermathReferee()).handleAftermathRequest(...args));
  Hooks.on("renderActorDirectory", (_directory, element) => showPartyButton(element));
  // With an encounter, the GM has the panel's button instead.
  Hooks.on("renderCombatTracker", ({ viewed }, element) => showPartyButton(element, !viewed));
  Hooks.on("renderChatMessageHTML", (_message, element) => addAftermathButton(element));

  const labels = { name: "TACT.aftermath.menu.name", label: "TACT.aftermath.open", hint: "TACT.aftermath.menu.hint" };
  registerMenu("aftermath", { ...labels, icon: "fa-solid fa-kit-medical" }, () => windowsApi.openAftermath());
}
