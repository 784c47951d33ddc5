import { findToken } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import { notify } from "../compat/i18n";

type Noticed = "waiting" | "waitCancelled" | "hitHeld" | "steppedIn";

/** Listens to our own public hooks, for events about a character in this user's seat. */
function onMine(event: Noticed, react: (token: TokenDocument.Implementation) => void, { gmToo = false } = {}): void {
  Hooks.on(`tact.${event}`, (details: { character: string }) => {
    const token = tokenFrom(details.character);
    const mine = findToken(details.character)?.character.seat === game.user.id;
    if (token && (mine || (gmToo && game.user.isGM))) react(token);
  });
}

/** Notifications for a player who may not be looking at the tracker. */
export function registerNotices(): void {
  for (const event of ["waiting", "waitCancelled", "hitHeld"] as const) {
    onMine(event, ({ name }) => notify("info", `notice.${event}`, { name }), { gmToo: event === "hitHeld" });
  }
  // Select a player's new Active token. Not for the GM: DCC's chat menu applies damage to the selected token.
  onMine("steppedIn", ({ object }) => {
    if (!game.user.isGM) object?.control({ releaseOthers: true });
  });
}
