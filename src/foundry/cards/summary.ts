import { say } from "../../host/words";
import { GM_SEAT } from "../../rules/tact/fight";
import { system } from "../../systems";
import { isSecret } from "../lookup";
import type { Aftermath, Entry } from "../storage/endings";
import { isPosted, messageData } from "./post";

function factsAbout({ standing, hp, loss, bleeds, resumed }: Entry): string[] {
  if (standing === "dead") return [say("summary.dead")];
  return [
    standing === "tapped" && say("summary.tapped"),
    bleeds !== null && say("summary.bleeds", { rounds: bleeds }),
    bleeds === null && hp === 0 && say("summary.stable"),
    loss.length > 0 && say("summary.loss", { scoreName: system().scoreName() }),
    resumed.length > 0 && say("summary.resumed", { conditions: resumed.join(", ") }),
  ].filter((fact) => fact !== false);
}

/** Tells the table how the fight left the party. */
export async function postSummary({ id, rounds, entries }: Aftermath): Promise<void> {
  const key = `${id}.summary`;
  if (isPosted(key)) return;
  const party = entries.filter(({ seat, character }) => seat !== GM_SEAT && !isSecret(null, character));
  const rows = party.map((entry) => ({ ...entry, facts: factsAbout(entry) })).filter(({ facts }) => facts.length > 0);
  const context = { id, rounds, rows, others: party.length - rows.length };
  const content = await foundry.applications.handlebars.renderTemplate("modules/tact/templates/summary.hbs", context);
  await ChatMessage.implementation.create({ ...messageData(key, id), content });
}
