import { notifyOnce } from "../compat/i18n";
import { redraw, redrawUnchanged } from "./redraw";

export type Tracker = foundry.applications.sidebar.tabs.CombatTracker.Any;
export type HUD = foundry.applications.hud.TokenHUD.Any;

/** Our small tracker over the map. */
export type Bar = Pick<Tracker, "element" | "viewed">;

export interface Offer {
  message: ChatMessage.Implementation;
  /** The message's content when it was rendered. */
  content: string;
}

/** Foundry's rendered elements that we add to. Tracked from start-up, since the code that draws on them loads later. */
export const renderedApps = {
  /** The sidebar's tracker and its pop-out. */
  trackers: new Set<Tracker>(),
  /** One at most. */
  bars: new Set<Bar>(),
  huds: new Set<HUD>(),
  /** The placeholders on our chat cards where buttons may be drawn. */
  offers: new Map<HTMLElement, Offer>(),
};

export function watchRenderedApps(): void {
  Hooks.on("renderCombatTracker", (tracker) => {
    renderedApps.trackers.add(tracker);
    redrawUnchanged();
  });
  Hooks.on("closeCombatTracker", (tracker) => void renderedApps.trackers.delete(tracker));
  Hooks.on("renderTokenHUD", (hud) => {
    renderedApps.huds.add(hud);
    redraw();
  });
  Hooks.on("renderChatMessageHTML", (message, element) => {
    // Trust only cards posted by a GM: a player could forge the flag.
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
