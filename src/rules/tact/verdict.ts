import type { Command, Sender } from "./commands";
import type { Character } from "./fight";
import { actorStateOf, findCharacter, type Game, type Move, refuse } from "./game";
import { onlyWarnsGM, type Refusal } from "./refusals";
import { isHiddenFoe } from "./standing";

/** A command, or a Switch-Out with no replacement yet, which the button checks before it opens the picker. */
export type Proposal = Command | { type: "switchOut"; character: string; replacement: null };

export type AboutCharacter = Extract<Proposal, { character: string }>;

const OPEN_TO_PLAYERS = new Set<Command["type"]>([
  ...(["switchOut", "tapOut", "withdraw", "repick", "stand", "roll", "offerSurrender"] as const),
  ...(["attack", "hit", "heal", "reorder", "note"] as const),
  ...(["burnLuck", "shareLuck", "acceptDeath"] as const),
]);

export type Verdict = { ok: true; warnings: Refusal[] } | { ok: false; reason: Refusal };

/** R17: any objection stops a player. A game rule only warns the GM. */
export function judge({ objections }: Move, by: Sender): Verdict {
  const raised = objections.filter((objection) => objection !== false);
  const reason = raised.find((objection) => !by.isGM || !onlyWarnsGM(objection));
  return reason ? { ok: false, reason } : { ok: true, warnings: raised };
}

export function isGMOnly(command: Proposal): boolean {
  const overrides = command.type === "hit" && (command.anyway === true || command.from !== undefined);
  return overrides || !OPEN_TO_PLAYERS.has(command.type);
}

/** Checks that the sender may act for the command's character, then builds the move. */
export function authorizedMove<Asked extends AboutCharacter>(
  game: Game,
  command: Asked,
  by: Sender,
  moveOf: (game: Game, character: Character, command: Asked) => Move,
): Move {
  const character = findCharacter(game.fight, command.character);
  // R6: to a player, a hidden foe is not there at all.
  if (!character || (!by.isGM && isHiddenFoe(game, character))) return refuse("notInFight");
  if (!by.isGM && character.seat !== by.userId) {
    // An owner of the actor may damage, heal and attack with it, even if it is in another seat.
    const fromSheet = ["hit", "heal", "attack"].includes(command.type);
    if (!fromSheet || !actorStateOf(game, character).owners.includes(by.userId)) return refuse("notYours");
  }
  return moveOf(game, character, by.isGM ? command : { ...command, ...withoutHiddenFoes(game, command) });
}

/** R6: strips hidden foes from a player's command, so that the reply cannot reveal them. */
function withoutHiddenFoes(game: Game, command: AboutCharacter): object {
  const hidden = (id: string) => game.fight.characters.some((each) => each.id === id && isHiddenFoe(game, each));
  if (command.type === "attack") return { targets: command.targets.filter((id) => !hidden(id)) };
  return "replacement" in command && command.replacement && hidden(command.replacement) ? { replacement: "" } : {};
}
