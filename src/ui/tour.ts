export async function registerTour(): Promise<void> {
  class TrackerTour extends foundry.nue.Tour {
    protected override async _preStep(): Promise<void> {
      await super._preStep();
      ui.combat.activate();
    }

    /** With no encounter there is no row to point at, so point at the tracker. */
    protected override _getTargetElement(selector: string) {
      const { element } = ui.combat;
      return element.querySelector<HTMLElement>(selector) ?? element;
    }
  }
  game.tours.register("tact", "table", await TrackerTour.fromJSON("modules/tact/tours/table.json"));
}
