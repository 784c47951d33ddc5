import * as v from "valibot";
import { ENEMY_TYPES, readData, RoundsSchema, type State, type Zone, ZonesSchema } from "../../../rules/tactics";
import { activeSheetOf } from "../../characters";
import { baseActorOf } from "../../roster";
import { send } from "../../send";
import { stateOf } from "../../state";
import { enemyTypeOf, saveActor } from "../../../storage/tactics/sheet";
import { isRegion, regionsOf, saveZones, sceneOf, zonesOf } from "../../zones";
import { uses } from "../../settings";
import { localize } from "../../i18n";
import { choice, type Data, dataIn, entriesOf, type Field, type Layout, listIn, textIn, when, wordsOf } from "./fields";
import { openForm } from "./form";
import { roundsLayout } from "./preset";

const zonesIn = ({ zones }: Data) => listIn(zones).map(dataIn);

const title = ({ name }: Data) => textIn(name);

function zoneLayout(zones: Data[], mapped: boolean): Layout {
  const identity: Field[] = [
    { key: "id", kind: "kept", initial: () => foundry.utils.randomID() },
    { key: "name", kind: mapped ? "kept" : "text" },
  ];
  return ({ id, isZone }) => {
    const others = zones.filter((zone) => zone.id !== id && zone.isZone !== false);
    const details: Field[] = [
      { key: "entry", kind: "number", optional: true },
      { key: "neighbours", kind: "choices", choices: entriesOf(others), open: true },
    ];
    // A Region that is no zone keeps its details, for when it is one again.
    const hidden = details.map(({ key }): Field => ({ key, kind: "kept" }));
    return [...identity, { key: "isZone", kind: mapped ? "flag" : "kept" }, ...(isZone === false ? hidden : details)];
  };
}

function layoutFor(mapped: boolean): Layout {
  const foe: Field[] = [
    { key: "id", kind: "kept" },
    { key: "name", kind: "kept" },
    choice("enemyType", wordsOf("EnemyType", ENEMY_TYPES), { optional: true }),
  ];
  return (data) => [
    ...when(uses("Rounds"), { key: "rounds", kind: "group", fields: roundsLayout }),
    ...when(uses("Escalation"), { key: "escalates", kind: "flag" }),
    ...when(listIn(data.foes).length > 0, { key: "foes", kind: "list", fixed: true, title, fields: () => foe }),
    ...when(uses("Zones"), {
      key: "zones",
      kind: "list",
      fixed: mapped,
      ...(mapped && { title }),
      fields: zoneLayout(zonesIn(data), mapped),
    }),
  ];
}

/** A border works both ways, so ticking one side ticks the other. */
function follow(data: Data, before: Data): Data {
  const lists = (from: Data, a: unknown, b: unknown) =>
    listIn(zonesIn(from).find(({ id }) => id === a)?.neighbours).includes(b);
  const isOpen = (a: unknown, b: unknown) =>
    lists(data, b, a) === lists(before, b, a) ? lists(data, a, b) : lists(data, b, a);
  for (const [zone, neighbours] of zonesIn(data).map(
    (a) => [a, zonesIn(data).filter((b) => isOpen(a.id, b.id))] as const,
  )) {
    zone.neighbours = neighbours.map(({ id }) => id);
  }
  return data;
}

/** The world actors behind the foes that have no sheet to name their type. */
function untypedFoes({ encounter }: State) {
  const foes = uses("Enemies")
    ? encounter.participants.filter(({ id, side }) => side === "enemies" && !activeSheetOf(id))
    : [];
  const actors = new Set(foes.flatMap(({ id }) => baseActorOf(id) ?? []));
  return [...actors].map((actor) => ({ id: actor.id, name: actor.name, enemyType: enemyTypeOf(actor) }));
}

const Setup = v.object({ rounds: v.optional(RoundsSchema), escalates: v.optional(v.boolean()), zones: ZonesSchema });

export async function openEncounterForm(combat: Combat.Implementation): Promise<void> {
  const [state, scene] = [stateOf(combat), sceneOf(combat)];
  if (!state) return;
  const { rounds, escalates, zones } = state.encounter;
  const drawn = regionsOf(scene);
  const regions = zonesOf(scene, drawn).map((zone, index) => ({ ...zone, isZone: drawn[index]?.isZone }));
  const mapped = regions.length > 0 && zones.every(({ id }: Zone) => isRegion(id));
  await openForm({
    id: `encounter-${combat.id}`,
    title: localize("Encounter.title"),
    layout: layoutFor(mapped),
    data: { rounds, escalates, foes: untypedFoes(state), zones: mapped ? regions : zones },
    follow,
    async save(data) {
      const listed = zonesIn(data).map(({ id, name, entry, neighbours }) => ({ id, name, entry, neighbours }));
      const read = readData(Setup, { ...data, zones: listed });
      if (!read.ok) return read;
      for (const { id, enemyType } of listIn(data.foes).map(dataIn)) {
        const actor = game.actors.get(textIn(id));
        if (actor) await saveActor(actor, { enemyType: ENEMY_TYPES.find((type) => type === enemyType) ?? null });
      }
      const { zones: wanted, ...order } = read.value;
      const ignored = zonesIn(data).flatMap(({ id, isZone }) => (isZone === false ? textIn(id) : []));
      if (mapped && scene) await saveZones(scene, wanted, ignored);
      else if (uses("Zones") && !(await send(combat.id, { type: "setZones", zones: wanted })).ok) return false;
      return (await send(combat.id, { type: "configure", ...order })).ok ? undefined : false;
    },
  });
}
