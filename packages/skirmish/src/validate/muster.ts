import { quote, type Text } from "@pirate/core";
import type { CommandOf } from "../commands.js";
import { LONGEST_NAME, memberSchema, MOST_MEMBERS } from "../content/crew.js";
import { byId, priceOf } from "../content/market.js";
import { isRefusal, refuse, type BareRefusal } from "../messages/refuse.js";
import { crewOf, findPlayer } from "../rules/figures.js";
import type { Mustering } from "../rules/muster.js";
import { budgetRefusal, flawsOf, LEAST_MEMBERS, wareRefusal } from "../rules/recruits.js";
import { adoptionsOf } from "../rules/sale.js";
import type { Player } from "../state.js";
import type { SkirmishView } from "../view.js";
import { ownFigure, phaseRefusal } from "./gates.js";
import { loadRefusal } from "./goods.js";

/** No rule sets these limits; they keep a game's state in bounds. */
const MOST_STORES = 1000;
const MOST_LANGUAGES = 10;

function isTooLong(name: Text = ""): boolean {
  const forms = typeof name === "string" ? [name] : Object.entries(name).flat();
  return forms.length > 2 * MOST_LANGUAGES || forms.some(({ length }) => length > LONGEST_NAME);
}

function tradeRefusal(
  view: SkirmishView,
  player: Player,
  command: CommandOf<"buy" | "sell">,
): BareRefusal | undefined {
  const { market } = view.scenario;
  const { object } = command;
  const figure = command.figure === undefined ? undefined : ownFigure(view, command.figure);
  if (figure && isRefusal(figure)) return figure;
  if (command.type === "sell") {
    return (figure ?? player.hold).objects.includes(object)
      ? undefined
      : refuse("not-there", "SK-52", { object });
  }
  if (!figure && player.hold.objects.length >= MOST_STORES)
    return refuse("hold-full", "SK-4", { most: MOST_STORES });
  const cost = priceOf(market, object);
  return (
    wareRefusal(market, object) ??
    (figure && loadRefusal(figure, { objects: [object], gold: 0 })) ??
    (cost > player.gold ? refuse("too-dear", "SK-4", { cost, gold: player.gold }) : undefined)
  );
}

function singleRefusal(
  view: SkirmishView,
  player: Player,
  command: Exclude<Mustering, { type: "recruit" }>,
): BareRefusal | undefined {
  const crew = crewOf(view, player.id);
  switch (command.type) {
    case "choose-crew": {
      const chosen = byId(view.scenario.crews, command.crew);
      if (!chosen) return refuse("unknown-crew", "SK-4", { id: quote(command.crew) });
      return crew.length > 0
        ? refuse("crew-begun", "SK-4")
        : budgetRefusal(view.scenario.market, chosen.members, player);
    }
    case "dismiss": {
      const figure = ownFigure(view, command.figure);
      return isRefusal(figure)
        ? figure
        : figure.paid
          ? undefined
          : refuse("veteran", "SK-53", { figure: figure.id });
    }
    case "adopt":
      return adoptRefusal(view, player, command);
    case "ready": {
      const members = crew.filter(({ status }) => status === "standing").length;
      const short = view.phase === "mustering" && members < LEAST_MEMBERS;
      return short ? refuse("too-few-members", "SK-4", { members }) : undefined;
    }
    default:
      return tradeRefusal(view, player, command);
  }
}

export function musterRefusals(view: SkirmishView, command: Mustering): BareRefusal[] {
  const player = findPlayer(view, view.viewer);
  const early =
    command.type === "adopt"
      ? phaseRefusal(view, ["adopting"], "SK-53")
      : phaseRefusal(
          view,
          command.type === "ready" ? ["mustering", "adopting"] : ["mustering"],
          "SK-4",
        );
  if (early) return [early];
  if (!player) return [refuse("no-crew", "SK-50")];
  if (player.out && player.ready) return [refuse("player-out", "SK-51", { player: player.id })];
  if (player.ready) return [refuse("already-ready", "SK-4")];
  if (command.type !== "recruit") return [singleRefusal(view, player, command) ?? []].flat();
  if (crewOf(view, player.id).length >= MOST_MEMBERS)
    return [refuse("crew-full", "SK-4", { most: MOST_MEMBERS })];
  if (isTooLong(command.member.name as Text | undefined))
    return [refuse("name-too-long", "SK-4", { most: LONGEST_NAME, languages: MOST_LANGUAGES })];
  const member = memberSchema.parse(command.member);
  const flaws = flawsOf(member, view.scenario).map(({ refusal }) => refusal);
  return flaws.length > 0
    ? flaws
    : [budgetRefusal(view.scenario.market, [member], player) ?? []].flat();
}

function adoptRefusal(
  view: SkirmishView,
  player: Player,
  command: CommandOf<"adopt">,
): BareRefusal | undefined {
  const figure = ownFigure(view, command.figure);
  if (isRefusal(figure)) return figure;
  const allowed = adoptionsOf(view, player).some(
    ({ figure: id, object }) => id === figure.id && object === command.object,
  );
  return allowed ? undefined : refuse("cannot-adopt", "SK-53", { object: command.object });
}
