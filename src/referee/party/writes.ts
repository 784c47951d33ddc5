import { applyPendingWrite } from "../../aftermath/actors";
import { offerRevival } from "../../aftermath/death-offers";
import { announceAward } from "../../chat/award";
import { postCards } from "../../chat/post";
import { actorFrom } from "../../combat/actors";
import { fights } from "../../combat/lookup";
import { changeFleetingLuck, changeLuck } from "../../combat/reconcile/luck";
import { setOwnership } from "../../combat/reconcile/seating";
import { deadStatus, statusesOf } from "../../compat/documents";
import { all } from "../../compat/promises";
import { writeJournal } from "../../party/journal";
import { PARTY } from "../../party/send";
import type { Write, WriteOf } from "../../rules/party/writes";
import { type PartyPending, savedParty, saveParty } from "../../storage/party";
import { system } from "../../systems";
import { shownHp } from "../../systems/hit-points";
import { playAsReferee } from "../run-command";
import { addOnce, inherit } from "./sheets";
import { join, startFight } from "./start-fight";

type ToActor = Extract<Write, { actor: string } | { character: string }>;

const isToActor = (write: Write): write is ToActor => "actor" in write || "character" in write;

const targetOf = (write: ToActor) => ("actor" in write ? write.actor : write.character);

async function applyToActor(write: ToActor, receipt: string): Promise<void> {
  const actor = actorFrom(targetOf(write));
  if (!actor) return;
  const isDead = statusesOf(actor).has(deadStatus());
  switch (write.kind) {
    case "add":
      return addOnce(actor, write.amounts, receipt);
    case "inherit":
      return inherit(actor, write, receipt);
    case "bleed":
      // A decision that is finished late may find them healed, or dead.
      if (!isDead && (shownHp(actor, system().fields.hp) ?? 0) <= 0) await system().startBleeding(actor, write.rounds);
      return;
    case "die":
      await system().stopBleeding?.(actor);
      if (!isDead) await actor.toggleStatusEffect(deadStatus(), { active: true, overlay: true });
      return;
    case "luck":
      return changeLuck(actor, write, false);
    case "ownership":
      if ((actor.ownership[write.user] ?? null) !== write.level) await setOwnership(actor, write.user, write.level);
      return;
    default:
      return applyPendingWrite(actor, write);
  }
}

async function reseat({ actors, seat, loan }: WriteOf<"reseat">): Promise<void> {
  for (const { combat, fight } of fights()) {
    const movers = fight.characters.filter((each) => each.seat !== seat && actors.includes(each.actor ?? ""));
    if (movers.length > 0)
      await playAsReferee(combat, { type: "seat", characters: movers.map(({ id }) => id), seat, loan });
  }
}

function applyToTable(write: Exclude<Write, ToActor>): Promise<void> {
  if (write.kind === "reseat") return reseat(write);
  if (write.kind === "startFight") return startFight(write);
  if (write.kind === "fleetingLuck") return changeFleetingLuck([write], false);
  if (write.kind === "join") return join(write);
  return write.kind === "journal" ? writeJournal() : announceAward(write);
}

async function carryOut({ id, writes, events, rolls }: PartyPending): Promise<void> {
  const toActors = writes.filter(isToActor);
  // Each actor's writes go in order, and all actors at once.
  await all(
    [...new Set(toActors.map(targetOf))].map(async (actor) => {
      for (const write of toActors) if (targetOf(write) === actor) await applyToActor(write, id);
    }),
  );
  for (const write of writes) if (!isToActor(write)) await applyToTable(write);
  await postCards({ combat: null, fight: PARTY, key: `${PARTY}.${id}` }, { steps: [], events, rolls });
  const dead = toActors.flatMap((write) => (write.kind === "die" && actorFrom(write.actor)) || []);
  for (const actor of dead) await offerRevival(actor, true, false);
}

/** A write that can never succeed must not block the party for ever. Each failure has been shown to the GM. */
const MOST_ATTEMPTS = 6;

let attempts = { id: "", count: 0 };

/** Applies the latest decision's writes and posts its cards. Every part is safe to repeat. */
export async function applyPending(): Promise<void> {
  const { pending } = savedParty();
  if (!pending) return;
  attempts = { id: pending.id, count: attempts.id === pending.id ? attempts.count + 1 : 1 };
  if (attempts.count <= MOST_ATTEMPTS) await carryOut(pending);
  // Read it again: beginning a fight, or moving someone in one, may have changed the seats.
  await saveParty({ ...savedParty(), pending: undefined });
}
