import { ours, tokenFrom } from "../host/documents";
import { fights } from "./lookup";
import { readFight } from "./storage/fight";
import { memories, rememberSeating } from "./storage/seating";

const ownerLevel = () => CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;

/** On an unlinked token this changes the one copy, and not the actor that it came from. */
export async function grantOwnership(actor: Actor.Implementation, user: User.Stored, { loan }: { loan: boolean }) {
  const lent = memories().get(actor.uuid)?.loan;
  if (!loan && lent?.to === user.id) await rememberSeating([{ actor: actor.uuid, loan: null }]);
  if (actor.testUserPermission(user, "OWNER")) return;
  const level = actor.ownership[user.id] ?? actor.ownership.default ?? 0;
  if (loan) await rememberSeating([{ actor: actor.uuid, loan: { to: user.id, level } }]);
  await actor.update({ ownership: { [user.id]: ownerLevel() } }, ours());
}

/** R7: ownership that came with a loan goes when the character leaves that seat, or the fight ends. */
export async function returnLoans(): Promise<void> {
  if (game.combats.some((combat) => readFight(combat).state === "unreadable")) return;
  for (const { actor: uuid, loan } of memories().values()) {
    if (!loan) continue;
    const inSeat = fights().flatMap(({ fight }) => fight.characters.filter(({ seat }) => seat === loan.to));
    if (inSeat.some(({ id }) => tokenFrom(id)?.actor?.uuid === uuid)) continue;
    const actor = fromUuidSync(uuid);
    if (actor instanceof Actor && actor.ownership[loan.to] === ownerLevel()) {
      const level: Record<string, number> = { [`ownership.${loan.to}`]: loan.level };
      await actor.update(level, ours());
    }
    await rememberSeating([{ actor: uuid, loan: null }]);
  }
}
