import { localize } from "../i18n";

const { DialogV2 } = foundry.applications.api;

/** The question is escaped, since it holds users' names. */
const asking = (question: string) => ({
  window: { title: "TACTICS.title" },
  content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  rejectClose: false,
});

export const confirmed = async (question: string) => (await DialogV2.confirm(asking(question))) === true;

/** Asks whether to replace an entry or keep both. Null if the GM cancels. */
export async function replaceOrKeep(question: string): Promise<"replace" | "keepBoth" | null> {
  const buttons = [
    { action: "keepBoth", label: localize("Button.keepBoth"), icon: "fa-solid fa-copy", default: true },
    { action: "replace", label: localize("Button.replace"), icon: "fa-solid fa-right-left" },
    { action: "cancel", label: localize("Button.cancel"), icon: "fa-solid fa-xmark" },
  ];
  const answer: unknown = await DialogV2.wait({ ...asking(question), position: { width: 440 }, buttons });
  return answer === "replace" || answer === "keepBoth" ? answer : null;
}
