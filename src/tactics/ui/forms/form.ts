import { type Problem, same } from "../../../rules/tactics";
import { listOf, localize } from "../../i18n";
import { button, iconButton } from "../buttons";
import { show } from "../window";
import { complete, type Data, dataIn, faultText, type Field, labelOf, type Layout, listIn, textIn } from "./fields";

export interface Form {
  id: string;
  title: string;
  layout: Layout;
  data: object;
  /** Lines of text that the data makes so far. */
  preview?(data: Data): string[];
  /** Makes other values follow a change. */
  follow?(data: Data, before: Data): Data;
  /** Returns an error to show, or false if one has already been shown. */
  save(data: Data): Promise<Problem | false | undefined>;
}

type Setter = (value: unknown) => void;

/** Each input's path in the data, and the error from the last action. */
interface Wiring {
  inputs: Map<string, Setter>;
  fault: string;
}

/** Lays a form out for its template, and notes where each input's value goes. */
function nodesOf(layout: Layout, data: Data, path: string, wiring: Wiring): object[] {
  const fields = layout(data).filter(({ kind }) => kind !== "kept");
  const nodes = fields.map((field) => nodeOf(field, data, `${path}-${field.key}`, wiring));
  wiring.inputs.set(`${path}-type`, (type) => changeType(layout, data, type));
  return nodes;
}

/** Another type of status or effect keeps only the fields that mean the same in both. */
function changeType(layout: Layout, data: Data, type: unknown): void {
  const before = layout(data);
  data.type = type;
  for (const field of layout(data)) if (!before.some((each) => same(each, field))) data[field.key] = undefined;
}

function nodeOf(field: Field, data: Data, name: string, wiring: Wiring): object {
  const { inputs } = wiring;
  const value = data[field.key];
  const set: Setter = (next) => void (data[field.key] = next);
  const node = { name, label: labelOf(field), [field.kind]: true };
  inputs.set(name, set);
  switch (field.kind) {
    case "choice": {
      const blank = field.optional ? [{ value: "", label: field.blank ?? localize("Form.none") }] : [];
      const offered = [...blank, ...field.choices];
      const own = offered.some((each) => each.value === textIn(value))
        ? []
        : [{ value: textIn(value), label: textIn(value) }];
      return {
        ...node,
        options: [...offered, ...own].map((each) => ({ ...each, selected: each.value === textIn(value) })),
      };
    }
    case "choices": {
      const boxes = field.choices.map((each, index) => {
        const others = () => listIn(data[field.key]).filter((chosen) => chosen !== each.value);
        inputs.set(`${name}-${index}`, (on) => set(on ? [...others(), each.value] : others()));
        return { name: `${name}-${index}`, label: each.label, checked: listIn(value).includes(each.value) };
      });
      return { ...node, boxes };
    }
    case "group":
      inputs.set(name, (on) => set(on ? {} : null));
      return {
        ...node,
        optional: field.optional,
        checked: value !== null,
        nodes: value === null ? [] : nodesOf(field.fields, dataIn(value), name, wiring),
      };
    case "list": {
      const remove = (entry: Data, index: number) => {
        const users = field.usersOf?.(entry) ?? [];
        wiring.fault =
          users.length > 0 ? localize("Form.inUse", { name: textIn(entry.name), names: listOf(users) }) : "";
        if (users.length === 0) set(listIn(value).toSpliced(index, 1));
      };
      const entries = listIn(value).map((entry, index) => ({
        title: field.title?.(dataIn(entry)),
        nodes: nodesOf(field.fields, dataIn(entry), `${name}-${index}`, wiring),
        remove:
          !field.fixed &&
          iconButton(`${name}-${index}`, "fa-trash", localize("Form.remove"), () => remove(dataIn(entry), index)),
      }));
      const add = button(name, "fa-plus", localize(`Add.${field.key}`), () => set([...listIn(value), {}]));
      return { ...node, entries, add: !field.fixed && add };
    }
    default:
      return { ...node, value: textIn(value), checked: value === true };
  }
}

/** A window that edits a draft of some data. Nothing is stored until it is saved. */
export function openForm(form: Form): Promise<void> {
  let draft = complete(form.layout, dataIn(structuredClone(form.data)));
  const opened = structuredClone(draft);
  const wiring: Wiring = { inputs: new Map(), fault: "" };
  return show({
    id: form.id,
    title: form.title,
    icon: "fa-pen",
    width: 560,
    template: "form",
    preview: form.preview !== undefined,
    context() {
      const shown = complete(form.layout, draft);
      // A field that a choice has hidden keeps its value, in case the choice is taken back.
      draft = { ...draft, ...shown };
      return {
        nodes: nodesOf(form.layout, draft, form.id.replace(/\W/g, "-"), wiring),
        preview: form.preview?.(shown),
        fault: wiring.fault,
      };
    },
    changed(input) {
      wiring.fault = "";
      const before = structuredClone(draft);
      wiring.inputs.get(input.name)?.("checked" in input && input.type === "checkbox" ? input.checked : input.value);
      Object.assign(draft, form.follow?.(draft, before));
    },
    isUnsaved: () => !same(complete(form.layout, draft), opened),
    async submitted() {
      const data = complete(form.layout, draft);
      const problem = await form.save(data);
      wiring.fault = problem ? faultText(problem, form.layout, data) : "";
      return problem === undefined;
    },
  });
}
