import { isActiveGM } from "./release.js";

const APPLY_DAMAGE = "dcc.applyDamage";

async function receive({ action, payload }) {
  if (!isActiveGM() || action !== APPLY_DAMAGE) return;
  const actor = await fromUuid(payload.actorUuid);
  if (payload.amount > 0) await actor?.applyDamage(payload.amount, 1);
}

export const listenToSocket = () => game.socket.on("system.dcc", receive);

export async function damageThroughGM(actor, amount) {
  const message = { action: APPLY_DAMAGE, payload: { actorUuid: actor.uuid, amount }, userId: game.user.id };
  if (isActiveGM()) await receive(message);
  else if (game.users.activeGM) game.socket.emit("system.dcc", message);
  else ui.notifications.warn(game.i18n.localize("DCC.NoGM"));
}
