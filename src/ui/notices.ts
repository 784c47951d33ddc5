import * as v from "valibot";
import { findToken } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import { openHooks } from "../compat/versions";
import { notify } from "../compat/i18n";

const About = v.object({ character: v.string() });

/** Listens to our own public hooks, for events about a character in this user's seat. */
function onMine(event: string, react: (token: TokenDocument.Implementation) => void, { gmToo = false } = {}): void {
  openHooks.on(`tact.${event}`, (details) => {
    if (!v.is(About, details)) return;
    const token = tokenFrom(details.character);
    const mine = findToken(details.character)?.character.seat === game.user.id;
    if (token && (mine || (gmToo && game.user.isGM))) react(token);
  });
}

/** What a player needs to hear even with the tracker out of sight. */
export function registerNotices(): void {
  for (const event of ["waiting", "waitCancelled", "hitHeld"]) {
    onMine(event, ({ name }) => notify("info", `notice.${event}`, { name }), { gmToo: event === "hitHeld" });
  }
  // Not for the GM, whose selected token is where DCC's chat menu puts the next damage.
  onMine("steppedIn", ({ object }) => {
    if (!game.user.isGM) object?.control({ releaseOthers: true });
  });
}
