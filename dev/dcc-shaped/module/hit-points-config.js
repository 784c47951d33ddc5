const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** As in DCC, a number with a sign is damage or healing, and one without is the new HP. */
async function adjust(_event, _form, { object }) {
  const text = object.adjustment.trim();
  if (text === "" || Number.isNaN(Number(text))) return;
  const actor = this.options.document;
  if (/^[+-]/.test(text)) await actor.applyDamage(-Number(text), 1);
  else await actor.update({ "system.attributes.hp.value": Number(text) });
}

export default class HitPointsDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    tag: "form",
    window: { title: "DCC.HitPoints" },
    form: { handler: adjust, closeOnSubmit: true },
  };

  static PARTS = { form: { template: "systems/dcc/templates/hit-points.hbs" } };
}
