import { message, type Param } from "@pirate/core";
import { byId } from "../content/market.js";
import { scenariosOf, type Scenario, type SkirmishContent } from "../content/scenario.js";
import type { Goods } from "../state.js";
import { holdOwner, serialOf } from "../state/ids.js";

/**
 * Words for ids. An event does not say which of a campaign's scenarios it is in: the first to know
 * it serves.
 */
export class Names {
  constructor(private readonly content: SkirmishContent) {}

  private find(
    list: (scenario: Scenario) => readonly { id: string; name?: Param; title?: Param }[],
    id: string,
  ): Param {
    const found = scenariosOf(this.content)
      .map((scenario) => byId(list(scenario), id))
      .find(Boolean);
    return found?.name ?? found?.title ?? id;
  }

  object = (id: string): Param => this.find(({ market }) => market.objects, id);
  spell = (id: string): Param => this.find(({ market }) => market.spells, id);
  npc = (id: string): Param => this.find(({ npcs }) => npcs.npcs, id);
  crew = (id: string): Param => this.find(({ crews }) => crews, id);
  cove = (id: string): Param => this.find(({ table }) => table.coves, id);
  scenario = (id: string): Param =>
    scenariosOf(this.content).find((one) => one.id === id)?.title ?? id;

  /** A figure, a pile, a piece or a hold. */
  thing = (id: string): Param => {
    const [player, number] = [holdOwner(id), serialOf(id)];
    if (player !== undefined) return message("name.hold", { player });
    if (id.includes(":"))
      return message(id.startsWith("pile") ? "name.pile" : "name.piece", { number });
    const name = id.replace(/[.#]\d+$/, "");
    if (id.includes("#")) return message("name.npc", { name: this.npc(name), number });
    return message(number === 1 ? "name.captain" : "name.hand", { player: name, number });
  };

  goods({ objects, gold }: Goods): Param {
    return [...objects.map(this.object), ...(gold > 0 ? [message("gold", { gold })] : [])];
  }
}
