const DRAWN_IN_PLACE = ["panel", "row", "slot", "hud", "offer", "reminder", "bar-head", "bar-rows"] as const;
const PARTS = ["badge", "bench", "button", "fold", "prompt", "second-step"] as const;

type Name = (typeof DRAWN_IN_PLACE)[number];

const compiled = new Map<Name, Handlebars.TemplateDelegate>();

/** Preloaded, so that we can draw synchronously during Foundry's render and nothing flickers. */
export async function loadTemplates(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const parts = PARTS.map((name) => [`tact-${name}`, `modules/tact/templates/parts/${name}.hbs`] as const);
  const [templates] = await Promise.all([
    Promise.all(
      DRAWN_IN_PLACE.map(async (name) => [name, await getTemplate(`modules/tact/templates/${name}.hbs`)] as const),
    ),
    loadTemplates(Object.fromEntries(parts)),
  ]);
  for (const [name, template] of templates) compiled.set(name, template);
}

const drawn = new WeakMap<Element, { context: object; html: string }>();

/** Fills `host` from a template, unless the HTML is the same as last time. Says whether it did. */
export function draw(host: HTMLElement, name: Name, context: object): boolean {
  const last = drawn.get(host);
  if (last?.context === context) return false;
  const html = compiled.get(name)?.(context) ?? "";
  drawn.set(host, { context, html });
  if (last?.html === html) return false;
  host.innerHTML = html;
  return true;
}
