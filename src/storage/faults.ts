import * as v from "valibot";
import { localize, type Slots } from "../compat/i18n";

type Issue = v.BaseIssue<unknown>;

/** Fields that users meet in macros and forms. Any other is given by its path. */
const NAMED_FIELDS = ["amount", "character", "replacement", "targets", "notes", "seat", "words", "scoreName"];

const LONGEST_PATH = 80;
const LONGEST_LIST = 100;

/** The message for each of Valibot's checks. Those with a limit are given it. */
const FAULTS: Record<string, string> = {
  number: "number",
  finite: "number",
  integer: "wholeNumber",
  safe_integer: "wholeNumber",
  string: "text",
  boolean: "yesOrNo",
  array: "list",
  object: "object",
  strict_object: "object",
  record: "object",
  non_empty: "empty",
  min_value: "atLeast",
  max_value: "atMost",
  max_length: "tooLong",
};

function fieldOf(issue: Issue): string {
  // A Tactics request wraps its command in `command`, which the user did not write.
  const path = v.getDotPath(issue)?.replace(/^command(\.|$)/, "");
  if (!path) return localize("fault.whole");
  const name = NAMED_FIELDS.find((each) => each === path.replace(/\.\d+$/, ""));
  return localize("fault.named", { name: name ? localize(`fault.field.${name}`) : path.slice(0, LONGEST_PATH) });
}

/** A custom check is recognised by its English message. */
function ownFaultOf({ message }: Issue): [string, Slots?] {
  const limit = /list of at most (\d+)/.exec(message)?.[1];
  if (limit) return ["shortList", { limit }];
  if (message.includes("not on its roster")) return ["notOnRoster"];
  return [/twice|two slots|repeatedId/.test(message) ? "repeated" : "invalid"];
}

function faultOf(issue: Issue): [string, Slots?] {
  const { type, expected, received, requirement, input } = issue;
  if (expected === "never") return ["unknown"];
  if (received === "undefined") return ["missing"];
  if (type === "check" || type === "custom") return ownFaultOf(issue);
  if (type === "variant" && expected === "Object") return ["object"];
  if (["picklist", "literal", "variant"].includes(type) && expected && expected.length <= LONGEST_LIST) {
    return ["oneOf", { choices: expected.replace(/^\(|\)$/g, "").replaceAll(" | ", ", ") }];
  }
  const fault = type === "max_length" && Array.isArray(input) ? "shortList" : FAULTS[type];
  return [fault ?? "invalid", typeof requirement === "number" ? { limit: requirement } : {}];
}

/** Names the first field at fault and what it must be, in the user's language. */
export function describe([issue]: readonly [Issue, ...Issue[]]): string {
  const [fault, slots] = faultOf(issue);
  return localize(`fault.${fault}`, { field: fieldOf(issue), ...slots });
}
