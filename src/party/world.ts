import { actorFrom } from "../combat/actors";
import { claimsOn } from "../combat/claims";
import { players } from "../combat/seats";
import { DOOR_CHOICES } from "../compat/settings";
import type { Party } from "../rules/party/party";
import { caughtUp } from "../rules/party/play";
import { blankRecord, type PartyView, type Sheet, type World } from "../rules/party/world";
import { GM_SEAT } from "../rules/tact/fight";
import { endings } from "../storage/endings";
import { savedParty } from "../storage/party";
import { system } from "../systems";
import { latestEntries } from "./deaths";
import { sheetOf } from "./sheet";

/** The world as the party's rules see it, with a sheet for each of these actors only. */
export function worldOf(party: Party, uuids: Iterable<string>): World {
  const records = new Map(party.actors.map((record) => [record.actor, record]));
  const [sheets, latest] = [new Map<string, Sheet>(), latestEntries()];
  for (const uuid of new Set(uuids)) {
    const actor = actorFrom(uuid);
    if (!actor || system().kind(actor) === "group") continue;
    sheets.set(uuid, sheetOf(actor, records.get(uuid) ?? blankRecord(uuid), latest.get(uuid), party.inUse));
  }
  return {
    sheets,
    players: new Map(players().map(({ id, name, active }) => [id, { name, online: active }])),
    aftermaths: endings().aftermaths,
    hpPath: system().fields.hp,
    options: {
      door: DOOR_CHOICES.find((choice) => choice === game.settings.get("tact", "door")) ?? "everyone",
      autoRoll: game.settings.get("tact", "autoRoll"),
      luck: game.settings.get("tact", "luck"),
      doorBetweenFights: game.settings.get("tact", "doorBetweenFights"),
    },
    fleetingLuck: system().luck?.fleeting(),
    here: { place: (canvas.scene ?? game.scenes.active)?.name ?? "", at: Date.now() },
    newId: foundry.utils.randomID(),
  };
}

function isClaimed(actor: Actor.Implementation): boolean {
  const { owners, assignedTo } = claimsOn(actor.prototypeToken, actor);
  return owners.length + assignedTo.length > 0;
}

/** The world, with a sheet for anyone who is or was in the party, and for `also`. A bestiary is not read. */
export function readWorld(party: Party, also: readonly string[] = []): World {
  const fought = endings().aftermaths.flatMap(({ entries }) => entries.filter(({ seat }) => seat !== GM_SEAT));
  const listed = [...party.actors, ...party.graves, ...fought].map(({ actor }) => actor);
  return worldOf(party, [...game.actors.filter(isClaimed).map(({ uuid }) => uuid), ...listed, ...also]);
}

/** The party as it is now, for showing. */
export function currentParty(): PartyView {
  const party = savedParty();
  return caughtUp({ party, world: readWorld(party) });
}
