import { type Button, buttonsIn } from "./buttons";

const DRAWN_IN_PLACE = ["panel", "row", "buttons"] as const;
const PARTS = ["button", "buttons", "fields"] as const;

type Name = (typeof DRAWN_IN_PLACE)[number];

export const pathOf = (name: string) => `modules/tact/templates/tactics/${name}.hbs`;

const compiled = new Map<Name, Handlebars.TemplateDelegate>();

export async function loadTemplates(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  await Promise.all([
    loadTemplates(Object.fromEntries(PARTS.map((name) => [`tactics-${name}`, pathOf(name)]))),
    ...DRAWN_IN_PLACE.map(async (name) => compiled.set(name, await getTemplate(pathOf(name)))),
  ]);
}

const drawn = new WeakMap<Element, { html: string; buttons: Button[] }>();

/** The buttons that were last drawn in the host around this element. */
export const buttonsAround = (element: Element | null): Button[] =>
  element ? (drawn.get(element)?.buttons ?? buttonsAround(element.parentElement)) : [];

/** Fills `host` from a template. What has not changed is left alone. */
export function draw(host: HTMLElement, name: Name, context: object): void {
  const html = compiled.get(name)?.(context) ?? "";
  if (drawn.get(host)?.html !== html) host.innerHTML = html;
  drawn.set(host, { html, buttons: buttonsIn(context) });
}
