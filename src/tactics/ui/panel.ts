import type { Reading } from "../../foundry/storage/reading";
import { overview, rangeBetween, standingOf, type State } from "../../rules/tactics";
import { actorOf, isSecret, nameOf } from "../foundry/characters";
import { overflowOf } from "../foundry/overflow";
import { baseActorOf } from "../foundry/roster";
import { readSaved } from "../foundry/storage/encounter";
import { readActor } from "../foundry/storage/sheet";
import { readEdits, sceneOf } from "../foundry/zones";
import { uses } from "../settings";
import { decimal, say } from "../words";
import { commandButton, foldButton, iconButton, type Sight } from "./buttons";
import { openEncounterForm } from "./forms/encounter";
import { openLibrary } from "./library";
import { offersFor } from "./offers";

type Overview = ReturnType<typeof overview>;

function groupButtons(sight: Sight, { waitingGroups, step }: Overview) {
  const kindOf = ([first = ""]: string[]) => baseActorOf(first)?.name ?? "";
  return waitingGroups.map((characters) => {
    const [kind, name, count] = [kindOf(characters), nameOf(characters[0] ?? null), characters.length];
    const hasTwin = waitingGroups.some((other) => other !== characters && kindOf(other) === kind);
    const group = hasTwin
      ? say("Panel.groupOf", { name, count: count - 1 })
      : say("Panel.group", { name: kind, count });
    const label = count > 1 ? group : name;
    const hint = say("Panel.activate", { names: characters.map(nameOf).join(", ") });
    return commandButton(sight, "fa-play", label, { type: "takeTurn", characters, step }, hint);
  });
}

function budgetOf({ budget, roles }: Overview) {
  if (!budget || (budget.elites === 0 && budget.untyped > 0)) return undefined;
  const { elitesPerPc, difficulty, untyped, next } = budget;
  const worth = decimal(elitesPerPc);
  const summary = say(worth === decimal(1) ? "Budget.summaryOne" : "Budget.summary", {
    difficulty: say(`Difficulty.${difficulty}`),
    worth,
  });
  const spread = roles.map(({ role, characters, abilities }) => ({ role: say(`Role.${role}`), characters, abilities }));
  const details = [
    next && say("Budget.next", { difficulty: say(`Difficulty.${next.difficulty}`), ...next.add }),
    untyped > 0 && say("Budget.untyped", { count: untyped }),
    ...(uses("Characters") ? spread.map((each) => say("Budget.role", each)) : []),
  ];
  return { fold: foldButton("tactics.budget", "fa-scale-balanced", summary), details: details.filter(Boolean) };
}

/** The range from the selected token, or else from this user's acting or only character, to each target. */
function rangesOf({ combat, state }: Sight): string[] {
  const { zones, participants } = state.encounter;
  const mine = participants.filter(({ id, slot }) => slot !== null && actorOf(id)?.isOwner);
  const selected = canvas.tokens?.controlled[0]?.document.uuid;
  const from =
    mine.find(({ id }) => id === selected) ??
    mine.find(({ id }) => standingOf(state, id)?.acting) ??
    (mine.length === 1 ? mine[0] : undefined);
  return [...game.user.targets].flatMap(({ document: { uuid } }) => {
    const target = standingOf(state, uuid);
    const range = from && rangeBetween(zones, from.zone, target?.zone ?? null);
    if (!range || (target?.side === "enemies" && target.defeated) || (!game.user.isGM && isSecret(combat, uuid)))
      return [];
    return say("Panel.range", { from: nameOf(from.id), to: nameOf(uuid), range: say(`Range.${range}`) });
  });
}

function turnText(state: State, { round, acting, sideUp }: Overview): string | undefined {
  if (round === 0 || state.encounter.rounds.type === "standard") return undefined;
  return acting ? say(`Panel.acting.${acting.side}`) : say(`Panel.up.${sideUp ?? "nobody"}`);
}

function encounterContext(sight: Sight) {
  const { encounter } = sight.state;
  const view = overview(sight.state);
  const { type, turns, activations } = encounter.rounds;
  const gmGoes = game.user.isGM && view.round > 0 && type !== "standard";
  const rounds = type === "popcorn" ? say("Panel.popcorn", { turns, activations }) : say(`RoundType.${type}`);
  return {
    rounds: uses("Rounds") && rounds,
    escalation: encounter.escalates && say("Panel.escalation", { escalation: view.escalation }),
    turn: turnText(sight.state, view),
    side: view.acting?.side ?? view.sideUp,
    groups: gmGoes && view.sideUp === "enemies" ? groupButtons(sight, view) : [],
    budget: game.user.isGM && uses("Enemies") && budgetOf(view),
    ranges: rangesOf(sight),
    offers: offersFor(sight),
  };
}

/** A sheet that cannot be read counts as none, and so do a scene's zone edits, so the GM has to hear of them. */
function faultIn(combat: Combat.Implementation, state: State | undefined): string | undefined {
  const detailOf = (reading: Reading<unknown> | null, name?: string) =>
    reading?.state === "unreadable" ? [[name, reading.detail].filter(Boolean).join(": ")] : [];
  const scene = game.user.isGM && uses("Zones") ? sceneOf(combat) : null;
  const [detail] = [
    ...detailOf(readSaved(combat)),
    ...(state?.characters ?? []).flatMap(({ id }) => {
      const actor = actorOf(id);
      return actor?.isOwner ? detailOf(readActor(actor), nameOf(id)) : [];
    }),
    ...detailOf(scene && readEdits(scene), scene?.name),
  ];
  return detail && say("Notice.unreadable", { detail });
}

/** What goes above the tracker's rows. */
export function panelContext(combat: Combat.Implementation | null, state: State | undefined) {
  const setUp = combat && state && game.user.isGM;
  const tools = [
    setUp && iconButton(`setUp.${combat.id}`, "fa-sliders", say("Encounter.title"), () => openEncounterForm(combat)),
    uses("Characters") && iconButton("library", "fa-chess-knight", say("Library.title"), openLibrary),
  ];
  return {
    ...(state && encounterContext({ combat, state })),
    tools: tools.filter(Boolean),
    faults:
      combat &&
      [faultIn(combat, state) ?? [], state && game.user.isGM ? overflowOf(combat, state.encounter) : []].flat(),
  };
}
