import { notifyOnce } from "../compat/i18n";
import { redraw } from "./redraw";

export type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;
export type HUD = foundry.applications.hud.TokenHUD.Any;

export interface Offer {
  message: ChatMessage.Implementation;
  /** The card as it was when this was rendered. */
  content: string;
}

/** What Foundry has rendered that we add to. It is noted from the start, since the code that draws loads later. */
export const renderedApps = {
  /** The sidebar's tracker and its pop-out. */
  trackers: new Set<Tracker>(),
  huds: new Set<HUD>(),
  /** Places on our cards where a button may be wanted. */
  offers: new Map<HTMLElement, Offer>(),
};

export function watchRenderedApps(): void {
  Hooks.on("renderCombatTracker", (tracker) => {
    renderedApps.trackers.add(tracker);
    redraw();
  });
  Hooks.on("closeCombatTracker", (tracker) => void renderedApps.trackers.delete(tracker));
  Hooks.on("renderTokenHUD", (hud) => {
    renderedApps.huds.add(hud);
    redraw();
  });
  Hooks.on("renderChatMessageHTML", (message, element) => {
    // Anyone can post a message that looks like ours.
    if (!message.getFlag("tact", "card") || !message.author?.isGM) return;
    const places = element.querySelectorAll<HTMLElement>("[data-offer]");
    const isLost = places.length === 0 && message.isContentVisible && message.content.includes('data-offer="');
    if (isLost && game.user.isGM) notifyOnce("warn", "notice.chatUnknown");
    for (const place of places) {
      renderedApps.offers.set(place, { message, content: message.content });
      redraw();
    }
  });
}
