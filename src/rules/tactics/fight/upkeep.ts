import type { CommandOf } from "../data/command";
import { controlled, type Draft, named, nextId, sheetOf, stop } from "./draft";
import { dealHarm, isOutForGood, restore, roomFor } from "./health";
import { moveTo, zoneNamed } from "./movement";
import { refuse } from "./refusals";
import { addRider, endRiders } from "./riders";
import { resourceOf } from "./uses";

export function configure({ encounter }: Draft, { rounds, escalates }: CommandOf<"configure">) {
  encounter.rounds = rounds ?? encounter.rounds;
  encounter.escalates = escalates ?? encounter.escalates;
}

export function surprise({ encounter }: Draft, { side }: CommandOf<"surprise">) {
  encounter.surprised = side;
}

export function setZones({ encounter }: Draft, { zones }: CommandOf<"setZones">) {
  const exists = (id: string | null) => zones.some((zone) => zone.id === id);
  encounter.zones = zones.map((zone) => ({
    ...zone,
    neighbours: zone.neighbours.filter((id) => id !== zone.id && exists(id)),
  }));
  for (const place of encounter.participants) if (!exists(place.zone)) place.zone = null;
}

/** Players may place their own characters until the fight begins. */
export function place(draft: Draft, { character, zone }: CommandOf<"place">) {
  const fighter = controlled(draft, character);
  if (draft.encounter.round > 0 && !draft.by.isGM) refuse("gmOnly");
  moveTo(draft, fighter, zone === null ? null : zoneNamed(draft, zone).id);
}

export function harmByHand(draft: Draft, { character, amount }: CommandOf<"harm">) {
  const target = controlled(draft, character);
  sheetOf(target);
  dealHarm(draft, [{ target, harm: amount }], null);
}

export function restoreByHand(draft: Draft, { character, restores, amount }: CommandOf<"restore">) {
  const fighter = controlled(draft, character);
  sheetOf(fighter);
  if (roomFor(draft, fighter, restores) === 0) refuse("nothingToRestore");
  if (isOutForGood(draft, fighter)) stop(draft, "outOfTheFight");
  restore(draft, fighter, restores, amount);
}

export function stock(draft: Draft, command: CommandOf<"stock">) {
  const fighter = controlled(draft, command.character);
  const resource = resourceOf(fighter, command.resource) ?? refuse("unknownResource");
  if (command.value > resource.max) refuse("overMaximum");
  if (command.value - resource.value > roomFor(draft, fighter, resource.id)) stop(draft, "slotsFull");
  resource.value = command.value;
}

export function addStatus(draft: Draft, { character, status, until }: CommandOf<"addStatus">) {
  addRider(draft, named(draft, character), status, until, { source: null, origin: null, batch: nextId(draft) });
}

export function removeStatus(draft: Draft, { character, rider }: CommandOf<"removeStatus">) {
  const bearer = named(draft, character);
  if (!bearer.place.riders.some(({ id }) => id === rider)) refuse("statusGone");
  endRiders(draft, bearer, ({ id }) => id === rider);
}

export function declineOffer(draft: Draft, command: CommandOf<"declineOffer">) {
  const { encounter } = draft;
  const offer = encounter.offers.find(({ id }) => id === command.offer) ?? refuse("offerGone");
  controlled(draft, offer.character);
  encounter.offers = encounter.offers.filter((each) => each !== offer);
}
