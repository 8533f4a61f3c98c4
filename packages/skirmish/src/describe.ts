import { message, type Context, type Message, type Param } from "@pirate/core";
import { scenariosOf } from "./content/scenario.js";
import type { SkirmishSeenEvent, Throw } from "./events.js";
import type { Point } from "./geometry/plane.js";
import { Names } from "./messages/names.js";
import { NPCS } from "./state.js";
import type { Skirmish } from "./types.js";

function point([x, y]: Readonly<Point>): Message {
  return message("point", { x, y });
}

function working({ dice, faces, total }: Throw): Message {
  const halves = 2 * (faces.length - dice);
  return halves > 1
    ? message("throw.halves", { dice: dice - halves / 2, halves, faces, total })
    : message("throw", { dice, faces, total });
}

function describeFight(
  event: Extract<SkirmishSeenEvent, { type: "fought" }>,
  names: Names,
): Message {
  const { cause, attackers, defenders, roll, attack, defence, beaten } = event;
  return message(`fought.${cause}`, {
    attackers: attackers.map(names.thing),
    defenders: defenders.map(names.thing),
    attack: roll ? working(roll) : attack,
    defence: working(defence),
    result: message(`beaten.${beaten}`),
  });
}

/** The key's ending and the parameters that an event's own fields do not give as they are. */
function detailsOf(
  event: SkirmishSeenEvent,
  names: Names,
): [variant?: string, params?: Message["params"]] {
  switch (event.type) {
    case "scenario-opened":
      return ["", { scenario: names.scenario(event.scenario) }];
    case "crew-returned":
      return ["", { count: event.figures.length }];
    case "crew-chosen":
      return ["", { crew: names.crew(event.crew) }];
    case "recruited":
    case "npc-appeared": {
      const { id, name, at } = event.figure;
      return [
        name === undefined ? "" : "named",
        { figure: names.thing(id), ...(name && { name }), ...(at && { at: point(at) }) },
      ];
    }
    case "sold":
    case "goods-appeared":
      return ["", { goods: names.goods(event) }];
    case "goods-moved":
      return [
        event.how,
        { goods: names.goods(event), from: names.thing(event.from), to: names.thing(event.to) },
      ];
    case "token-placed":
      return [
        event.player === undefined ? "marked" : "",
        { colour: message(`colour.${event.colour}`) },
      ];
    case "scenery-placed":
      return ["", { terrain: event.terrain.name ?? message(`terrain.${event.terrain.type}`) }];
    case "order-rolled":
      return ["", { rolls: event.rolls.map((roll) => message("order-roll", roll)) }];
    case "cove-chosen":
      return ["", { cove: names.cove(event.cove) }];
    case "token-turned":
      return [
        "",
        {
          colour: message(`colour.${event.colour}`),
          name: (event.colour === "red" ? names.npc : names.object)(event.identity),
        },
      ];
    case "turn-began":
      return [event.side === NPCS ? "npcs" : ""];
    case "phase-began":
      return [event.phase];
    case "move-rolled":
      return [
        event.piece ? "push" : event.escorting ? "escort" : "",
        { pushers: event.pushers?.map(names.thing) ?? [] },
      ];
    case "piece-landed":
      return ["", { pushers: event.pushers.map(names.thing) }];
    case "attack-lost":
      return [event.spared ? "spared" : ""];
    case "moved":
    case "piece-pushed": {
      const end = event.path.at(-1);
      return end ? ["", { at: point(end) }] : ["stays"];
    }
    case "followed":
      return ["", { at: point(event.to) }];
    case "climbed":
    case "descended":
    case "lobbed":
      return [event.result];
    case "declared":
      return [event.spell ? (event.at ? "blast" : "spell") : event.manner];
    case "cured":
      return ["", { by: names.thing(event.by) }];
    case "enchanted": {
      const { spell, characteristic, by } = event.effect;
      const what = {
        spell: names.spell(spell),
        characteristic: message(`characteristic.${characteristic}`),
      };
      return [by < 0 ? "down" : "up", { ...what, dice: Math.abs(by) }];
    }
    case "shot":
      return event.hit === null
        ? ["short"]
        : [event.hit === event.target ? "hit" : "stray", { hit: names.thing(event.hit) }];
    case "attack-split":
      return ["", { shares: event.shares.join(" + ") }];
    case "evacuated":
      return [event.out ? "out" : ""];
    case "npc-decided":
      return [event.reason];
    case "stance-changed":
      return [event.stance];
    case "place-held":
      return [event.rounds === 0 ? "lost" : ""];
    case "player-out":
      return [event.withdrew ? "withdrew" : ""];
    case "fighting-ended":
      return [event.early ? "early" : event.ending, { winners: event.winners }];
    case "scenario-won":
    case "game-ended":
      return [event.winners.length === 0 ? "nobody" : "", { winners: event.winners }];
    default:
      return [];
  }
}

const THINGS = ["figure", "target", "holder", "pile", "piece", "escorting", "attacker"];

export function describe(event: SkirmishSeenEvent, { content }: Context<Skirmish>): Message {
  // Each scenario of a campaign has its own coves.
  const stage = (event.type === "cove-chosen" && event.stage) || 0;
  const names = new Names(scenariosOf(content).slice(stage), (id) => event.names?.[id]);
  if (event.type === "fought") return describeFight(event, names);
  const params: Record<string, Param> = {};
  for (const [key, value] of Object.entries(event)) {
    if (key === "roll") params[key] = working(value as Throw);
    else if (key === "at") params[key] = point(value as Point);
    else if (typeof value === "number") params[key] = value;
    else if (typeof value !== "string" || key === "type") continue;
    else if (key === "object" || key === "spell") params[key] = names[key](value);
    else params[key] = THINGS.includes(key) ? names.thing(value) : value;
  }
  const [variant, details] = detailsOf(event, names);
  return message(variant ? `${event.type}.${variant}` : event.type, { ...params, ...details });
}
