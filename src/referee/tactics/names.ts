import type { Encounter, ReadCommand } from "../../rules/tactics";
import { actorOf } from "../../tactics/characters";

/** These decide who is in the encounter, so they mean the very token that they name. */
const SEATING: readonly ReadCommand["type"][] = ["seat", "leave", "mark"];

/** A command may name someone by their actor, or by a linked copy of their token. This names them as the encounter does. */
export function withParticipants(command: ReadCommand, { participants }: Encounter): ReadCommand {
  if (SEATING.includes(command.type)) return command;
  function idOf(named: string): string {
    const actor = participants.some(({ id }) => id === named) ? null : actorOf(named);
    return (actor && participants.find(({ id }) => actorOf(id) === actor)?.id) ?? named;
  }
  const idsOf = (names: readonly string[]) => [...new Set(names.map(idOf))];
  return {
    ...command,
    ...("character" in command && { character: idOf(command.character) }),
    ...("target" in command && { target: idOf(command.target) }),
    ...("characters" in command && { characters: idsOf(command.characters) }),
    ...("targets" in command && command.targets && { targets: idsOf(command.targets) }),
  };
}
