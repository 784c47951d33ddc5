import { LIMITS } from "../tact/limits";
import type { CommandOf, PartyRefusal } from "./commands";
import { findMember, isAlive, type Member } from "./members";
import type { Death } from "./party";
import { recordFor, type Sheet, type Working } from "./world";

export function bury({ party, world }: Working, { actor, name, seat, sheet }: Member, death: Death): void {
  const player = world.players.get(seat ?? "")?.name ?? "";
  party.graves.push({ actor, name, player, img: sheet?.img ?? "", occupation: sheet?.occupation ?? "", ...death });
}

/** Gives each dead member a grave, and removes the grave of anyone who lives again. */
export function followDeaths(work: Working, members: readonly Member[]): void {
  const { party, world } = work;
  party.graves = party.graves.filter(({ actor, aftermath }) => {
    if (world.sheets.get(actor)?.death !== null) return true;
    if (aftermath !== undefined) recordFor(work, actor).outlived = aftermath;
    return false;
  });
  const graves = new Map(party.graves.map((grave) => [grave.actor, grave]));
  for (const member of members) {
    const [death, grave] = [member.sheet?.death, graves.get(member.actor)];
    if (!death) continue;
    if (member.record.wound) member.record.wound = undefined;
    if (!grave) bury(work, member, death);
    // A death is seen before its fight has an Aftermath.
    else if (grave.how === "fight" && death.how === "fight") grave.aftermath ??= death.aftermath;
  }
  // Only graves whose actor is gone are dropped, since the others would be dug again.
  let surplus = party.graves.length - LIMITS.characters;
  party.graves = party.graves.filter(({ actor }) => world.sheets.has(actor) || (surplus -= 1) < 0);
}

export function kill(work: Working, member: Member, how: Death["how"] = "other"): undefined {
  bury(work, member, { how, by: "", ...work.world.here });
  work.writes.push({ kind: "die", actor: member.actor });
  if (member.record.wound) member.record.wound = undefined;
}

const findGrave = ({ party }: Working, actor: string) => party.graves.find((grave) => grave.actor === actor);

export function setEpitaph(work: Working, { actor, by }: CommandOf<"epitaph">): PartyRefusal | undefined {
  const grave = findGrave(work, actor);
  if (!grave) return "noGrave";
  grave.by = by;
  return undefined;
}

export const hasBelongings = ({ items, coins }: Sheet) => items.length + coins.length > 0;

export function inherit(work: Working, { actor, heir }: CommandOf<"inherit">): PartyRefusal | undefined {
  const [grave, sheet, survivor] = [findGrave(work, actor), work.world.sheets.get(actor), findMember(work, heir)];
  if (!grave) return "noGrave";
  if (!sheet) return "actorGone";
  if (!survivor || !isAlive(survivor)) return "heirUnfit";
  if (!hasBelongings(sheet)) return "nothingToInherit";
  grave.heir = survivor.name;
  work.writes.push({ kind: "inherit", actor, heir, items: sheet.items, coins: sheet.coins });
  return undefined;
}
