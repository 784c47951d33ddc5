const loading = new Map();
let readText;

export function readTemplatesWith(fetchText) {
  readText = fetchText;
}

/** Compiles a template and registers it as a partial, under `id` or else its path. */
export async function getTemplate(path, id = path) {
  if (!loading.has(path)) loading.set(path, readText(`/${path.replace(/^\//, "")}`).then(compile));
  const template = await loading.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

const compile = (source) => Handlebars.compile(source, { preventIndent: true });

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
