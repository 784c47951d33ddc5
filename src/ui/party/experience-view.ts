import { localize } from "../../compat/i18n";
import { worldOf } from "../../party/world";
import { earnersIn, reachesNextLevel } from "../../rules/party/experience";
import type { Aftermath } from "../../storage/endings";
import { savedParty } from "../../storage/party";
import { partySystem } from "../../systems/party";

/** R35: template data for the Aftermath's line of experience. Undefined if nobody can earn any. */
export function experienceView(aftermath: Aftermath, typed?: string) {
  const party = savedParty();
  const given = party.awards.find((each) => each.aftermath === aftermath.id);
  const world = worldOf(party, given?.actors ?? aftermath.entries.map(({ actor }) => actor));
  if (given) {
    const names = [...world.sheets.values()].flatMap((sheet) =>
      reachesNextLevel(sheet) && !sheet.death ? sheet.name : [],
    );
    return {
      given: localize("party.experience.given", { amount: given.amount, count: given.actors.length }),
      levelled: names.length > 0 && localize("party.experience.levelled", { names: names.join(", ") }),
    };
  }
  const count = earnersIn(world, aftermath).length;
  if (count === 0) return undefined;
  const { worth = 0 } = aftermath;
  const choices = partySystem().experience?.choices;
  return {
    question: localize("party.experience.question", { count }),
    choices: choices?.map((amount) => ({ amount, label: localize("party.experience.give", { amount }) })),
    share: !choices && {
      amount: typed ?? Math.floor(worth / count),
      hint: localize("party.experience.worth", { worth }),
    },
  };
}
