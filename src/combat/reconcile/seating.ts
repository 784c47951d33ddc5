import { ours, tokenFrom } from "../../compat/documents";
import { deletion } from "../../compat/versions";
import { NO_MEMORY, OWNER } from "../../rules/tact/remembering";
import { sameMemory, type Step } from "../../rules/tact/steps";
import { actorFrom } from "../actors";
import { fights } from "../lookup";
import { readFight } from "../../storage/fight";
import { memories, rememberSeating } from "../../storage/seating";

/** On an unlinked token this changes the one copy, and not the actor that it came from. */
export async function setOwnership(actor: Actor.Implementation, user: string, level: number | null): Promise<void> {
  await actor.update(level === null ? deletion("ownership", user) : { [`ownership.${user}`]: level }, ours());
}

/** The loan is recorded before ownership is given, so that it can always be taken back. */
export async function applySeatingSteps(steps: readonly Step[]): Promise<void> {
  const actorOf = (character: string) => tokenFrom(character)?.actor;
  const changes = steps.flatMap((step) => {
    const actor = step.kind === "memory" && actorOf(step.character)?.uuid;
    return actor ? { actor, ...step } : [];
  });
  if (changes.length > 0) {
    const stored = memories();
    const due = changes.filter(({ actor, from }) => sameMemory(stored.get(actor) ?? NO_MEMORY, from));
    await rememberSeating(due.map(({ actor, to }) => ({ ...to, actor })));
  }
  for (const step of steps) {
    const actor = step.kind === "ownership" && actorOf(step.character);
    if (actor && (actor.ownership[step.user] ?? null) === step.from) await setOwnership(actor, step.user, step.to);
  }
}

/** R7: takes back the ownership of everyone who was on loan in a fight that is over. */
export async function returnLoans(): Promise<void> {
  if (game.combats.some((combat) => readFight(combat).state === "unreadable")) return;
  for (const { actor: uuid, loan } of memories().values()) {
    if (!loan) continue;
    const inSeat = fights().flatMap(({ fight }) => fight.characters.filter(({ seat }) => seat === loan.to));
    if (inSeat.some(({ id }) => tokenFrom(id)?.actor?.uuid === uuid)) continue;
    const actor = actorFrom(uuid);
    if (actor?.ownership[loan.to] === OWNER) await setOwnership(actor, loan.to, loan.level);
    await rememberSeating([{ actor: uuid, loan: null }]);
  }
}
