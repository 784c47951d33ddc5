import type { Reading } from "../../storage/reading";
import { overview, rangeBetween, standingOf, type State } from "../../rules/tactics";
import { actorOf, isSecret, nameOf } from "../characters";
import { overflowOf } from "../overflow";
import { baseActorOf } from "../roster";
import { readSaved } from "../../storage/tactics/encounter";
import { readActor } from "../../storage/tactics/sheet";
import { readEdits, sceneOf } from "../zones";
import { uses } from "../settings";
import { decimal, localize } from "../i18n";
import { commandButton, foldButton, iconButton, type ViewContext } from "./buttons";
import { openEncounterForm } from "./forms/encounter";
import { openLibrary } from "./library";
import { offersFor } from "./offers";

type Overview = ReturnType<typeof overview>;

function groupButtons(viewContext: ViewContext, { waitingGroups, step }: Overview) {
  const kindOf = ([first = ""]: string[]) => baseActorOf(first)?.name ?? "";
  return waitingGroups.map((characters) => {
    const [kind, name, count] = [kindOf(characters), nameOf(characters[0] ?? null), characters.length];
    const hasTwin = waitingGroups.some((other) => other !== characters && kindOf(other) === kind);
    const group = hasTwin
      ? localize("Panel.groupOf", { name, count: count - 1 })
      : localize("Panel.group", { name: kind, count });
    const label = count > 1 ? group : name;
    const hint = localize("Panel.activate", { names: characters.map(nameOf).join(", ") });
    return commandButton(viewContext, "fa-play", label, { type: "takeTurn", characters, step }, hint);
  });
}

function budgetOf({ budget, roles }: Overview) {
  if (!budget || (budget.elites === 0 && budget.untyped > 0)) return undefined;
  const { elitesPerPc, difficulty, untyped, next } = budget;
  const worth = decimal(elitesPerPc);
  const summary = localize(worth === decimal(1) ? "Budget.summaryOne" : "Budget.summary", {
    difficulty: localize(`Difficulty.${difficulty}`),
    worth,
  });
  const spread = roles.map(({ role, characters, abilities }) => ({
    role: localize(`Role.${role}`),
    characters,
    abilities,
  }));
  const details = [
    next && localize("Budget.next", { difficulty: localize(`Difficulty.${next.difficulty}`), ...next.add }),
    untyped > 0 && localize("Budget.untyped", { count: untyped }),
    ...(uses("Characters") ? spread.map((each) => localize("Budget.role", each)) : []),
  ];
  return { fold: foldButton("tactics.budget", "fa-scale-balanced", summary), details: details.filter(Boolean) };
}

/** The range from the selected token, or else from this user's acting or only character, to each target. */
function rangesOf({ combat, state }: ViewContext): string[] {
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
    return localize("Panel.range", { from: nameOf(from.id), to: nameOf(uuid), range: localize(`Range.${range}`) });
  });
}

function turnText(state: State, { round, acting, sideUp }: Overview): string | undefined {
  if (round === 0 || state.encounter.rounds.type === "standard") return undefined;
  return acting ? localize(`Panel.acting.${acting.side}`) : localize(`Panel.up.${sideUp ?? "nobody"}`);
}

function encounterContext(viewContext: ViewContext) {
  const { encounter } = viewContext.state;
  const view = overview(viewContext.state);
  const { type, turns, activations } = encounter.rounds;
  const gmGoes = game.user.isGM && view.round > 0 && type !== "standard";
  const rounds = type === "popcorn" ? localize("Panel.popcorn", { turns, activations }) : localize(`RoundType.${type}`);
  return {
    rounds: uses("Rounds") && rounds,
    escalation: encounter.escalates && localize("Panel.escalation", { escalation: view.escalation }),
    turn: turnText(viewContext.state, view),
    side: view.acting?.side ?? view.sideUp,
    groups: gmGoes && view.sideUp === "enemies" ? groupButtons(viewContext, view) : [],
    budget: game.user.isGM && uses("Enemies") && budgetOf(view),
    ranges: rangesOf(viewContext),
    offers: offersFor(viewContext),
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
  return detail && localize("Notice.unreadable", { detail });
}

/** What goes above the tracker's rows. */
export function panelContext(combat: Combat.Implementation | null, state: State | undefined) {
  const setUp = combat && state && game.user.isGM;
  const tools = [
    setUp &&
      iconButton(`setUp.${combat.id}`, "fa-sliders", localize("Encounter.title"), () => openEncounterForm(combat)),
    uses("Characters") && iconButton("library", "fa-chess-knight", localize("Library.title"), openLibrary),
  ];
  return {
    ...(state && encounterContext({ combat, state })),
    tools: tools.filter(Boolean),
    faults:
      combat &&
      [faultIn(combat, state) ?? [], state && game.user.isGM ? overflowOf(combat, state.encounter) : []].flat(),
  };
}
