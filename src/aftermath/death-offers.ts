import { deadStatus, statusesOf, tokenFrom } from "../compat/documents";
import { withoutLinks } from "../compat/i18n";
import { findCharacter } from "../rules/tact/game";
import { hasDoor } from "../rules/tact/standing";
import { system } from "../systems";
import { isSecret } from "../combat/lookup";
import { enqueue, reportFailure } from "../socket/queue";
import { isLeader, whenLeader } from "../socket/leader";
import { FORMAT } from "../storage/reading";
import { viewOf } from "../combat/snapshot";

const isDead = (actor: Actor.Implementation) => statusesOf(actor).has(deadStatus());

const offersFor = ({ uuid }: Actor.Implementation) =>
  game.messages.filter(({ flags }) => flags.tact?.deathOffer?.actor === uuid);

/** Queues the job behind the current decision, so that its card is posted after the death's card. */
const enqueueJob = (job: () => Promise<void>) => void enqueue(job).catch(reportFailure);

export async function offerRevival(actor: Actor.Implementation, hadDoor: boolean, secret: boolean): Promise<void> {
  const content = isDead(actor) && system().deathOffer?.(actor, hadDoor);
  if (!content) return;
  for (const card of offersFor(actor)) await card.delete();
  const flags: object = { tact: { deathOffer: { format: FORMAT, actor: actor.uuid } } };
  const whisper = secret ? game.users.filter((user) => user.isGM).map(({ id }) => id) : [];
  const speaker = ChatMessage.getSpeaker({ actor });
  await ChatMessage.implementation.create({ content: withoutLinks(content), speaker, whisper, flags });
}

async function withdraw(actor: Actor.Implementation): Promise<void> {
  if (!isDead(actor)) for (const card of offersFor(actor)) await card.delete();
}

function onDeath({ character: id }: { character: string }, combat: Combat.Implementation | null): void {
  const actor = tokenFrom(id)?.actor;
  if (!actor || !isLeader() || !system().deathOffer) return;
  const view = combat && viewOf(combat);
  const character = view && findCharacter(view.fight, id);
  // If the encounter is already deleted, they died of a Door roll made as the fight ended.
  const hadDoor = !character || hasDoor(view, character);
  const secret = isSecret(combat, id);
  enqueueJob(() => offerRevival(actor, hadDoor, secret));
}

/** R25: after a death, posts the system's revival card (DCC's Roll the Body), and deletes it if they revive. */
export function watchDeathOffers(): void {
  Hooks.on("tact.died", onDeath);
  Hooks.on("deleteActiveEffect", ({ parent, statuses }) => {
    if (!(parent instanceof Actor) || !statuses.has(deadStatus()) || offersFor(parent).length === 0) return;
    whenLeader(() => enqueueJob(() => withdraw(parent)));
  });
}
