import { deadStatus, statusesOf, tokenFrom, valueAt } from "../compat/documents";
import { openHooks } from "../compat/versions";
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
  game.messages.filter((message) => valueAt(message, "flags.tact.deathOffer.actor") === uuid);

/** The job runs after the decision that is being carried out, so its card follows the news of the death. */
const afterwards = (job: () => Promise<void>) => void enqueue(job).catch(reportFailure);

async function offer(actor: Actor.Implementation, hadDoor: boolean, secret: boolean): Promise<void> {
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

function onDeath(event: unknown, encounter: unknown): void {
  const id = event instanceof Object ? String(valueAt(event, "character")) : "";
  const actor = tokenFrom(id)?.actor;
  if (!actor || !isLeader() || !system().deathOffer) return;
  const combat = game.combats.find((each) => each === encounter) ?? null;
  const view = combat && viewOf(combat);
  const character = view && findCharacter(view.fight, id);
  // With the encounter gone, it was a roll at the fight's end that killed them.
  const hadDoor = !character || hasDoor(view, character);
  const secret = isSecret(combat, id);
  afterwards(() => offer(actor, hadDoor, secret));
}

/** R25: posts the game system's offer, such as DCC's Roll the Body, for a death in a fight, until they live again. */
export function offerWaysBack(): void {
  openHooks.on("tact.died", onDeath);
  Hooks.on("deleteActiveEffect", ({ parent, statuses }) => {
    if (!(parent instanceof Actor) || !statuses.has(deadStatus()) || offersFor(parent).length === 0) return;
    whenLeader(() => afterwards(() => withdraw(parent)));
  });
}
