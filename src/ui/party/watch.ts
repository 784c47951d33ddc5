import { findAftermath } from "../../storage/endings";
import { savedParty } from "../../storage/party";
import { windowsApi } from "../windows";
import { drawCardButtons } from "./cards";
import { experienceView } from "./experience-view";

/** The interface that a world needs once it uses the party, even while the board is closed. */
export function watchForParty(): void {
  drawCardButtons();
  // R35: the Aftermath opens for the experience, even if there is nothing else to settle.
  Hooks.on("tact.ended", (details) => {
    const aftermath = findAftermath(details.aftermath);
    const isDue = game.user.isGM && savedParty().inUse && aftermath && experienceView(aftermath)?.question;
    if (isDue) void windowsApi.openAftermath(aftermath.id);
  });
}
