import { message, type Context, type Message } from "@pirate/core";
import type { Attempt, DarksideSeenEvent } from "./events.js";
import { describeChange, describeModifiers } from "./messages/effects.js";
import { entryName, named, trialName } from "./messages/names.js";
import { describeAmounts, describeStep } from "./messages/steps.js";
import { catalogueOf, codeOf, signed, weaponOf } from "./model/index.js";
import type { DarksideCatalogue, DarksideContent } from "./model/index.js";
import type { Darkside } from "./types.js";

/** Such as `3D+1 [2 4 5] = 12`. Dropped dice are in brackets. */
function facesOf(roll: Attempt["rolls"][0]): Message {
  if (roll.dice === 0) return message("roll.no-dice");
  const faces = roll.faces.map((face, at) => (roll.dropped?.includes(at) ? `(${face})` : face));
  const params = { code: codeOf(roll), faces: faces.join(" "), total: roll.total };
  return message(roll.complication ? "roll.complication" : "roll.dice", params);
}

function diceOf(roll: Attempt["rolls"][0]): Message {
  const changes = roll.changes?.map(describeChange);
  return changes ? message("roll.changed", { roll: facesOf(roll), changes }) : facesOf(roll);
}

/** A roll with its working: `Blaster 3D+1 [2 4 5] = 12`. */
function working(made: Attempt | undefined, catalogue: DarksideCatalogue): Message {
  if (!made) return message("roll.hidden");
  const rolls = made.rolls.map(diceOf);
  const trial = trialName(made.trial, catalogue);
  const uses = catalogue.powers[made.trial.power ?? ""]?.uses;
  if (uses?.length !== rolls.length) return message("roll", { trial, rolls });
  const parts = rolls.map((roll, at) =>
    message("roll.part", { attribute: named(uses[at] ?? ""), roll }),
  );
  return message(parts.length > 1 ? "roll.lowest" : "roll.power", { trial, rolls: parts });
}

type Judged = Extract<DarksideSeenEvent, { type: "rolled" | "dice-rolled" }>;

function judged({ type, success, difficulty }: Judged, params: Message["params"]): Message {
  if (success === undefined) return message(type, params);
  const result = named(success ? "success" : "failure");
  if (!difficulty) return message(`${type}.judged`, { ...params, result });
  return message(`${type}.against`, { ...params, difficulty, result });
}

function describeUse(
  event: Extract<DarksideSeenEvent, { type: "power-used" }>,
  catalogue: DarksideCatalogue,
): Message {
  const { who, target, attempt, defence, difficulty = 0 } = event;
  const name = event.power ? entryName(catalogue, "powers", event.power) : message("power.hidden");
  const rolls = [
    ...(attempt
      ? [message("power.against", { roll: working(attempt, catalogue), difficulty })]
      : []),
    ...(defence ? [message("power.resisted", { defence: working(defence, catalogue) })] : []),
  ];
  const result = named(event.success ? "success" : "failure");
  const key = who.id === target.id ? "power-used.self" : "power-used";
  return message(key, {
    name: who.name,
    power: name,
    target: target.name,
    result: [...rolls, result],
  });
}

type Named = Extract<DarksideSeenEvent, { who: unknown }>;

function describeNamed(event: Named, catalogue: DarksideCatalogue): Message {
  const say = (params: Message["params"] = {}, variant = ""): Message =>
    message(event.type + variant, { name: event.who.name, ...params });
  const roll = working("attempt" in event ? event.attempt : undefined, catalogue);
  switch (event.type) {
    case "character-added":
    case "character-updated":
      // Telling an event is how a record's ids are checked as it loads.
      for (const id of event.character.weapons) weaponOf(catalogue, id);
      return say();
    case "step-taken":
    case "step-taken-back": {
      const [step, amounts] = [describeStep(event.entry, catalogue), describeAmounts(event.entry)];
      return event.type === "step-taken" && amounts.length
        ? say({ step, amounts }, ".priced")
        : say({ step });
    }
    case "equipped":
    case "unequipped":
      return say({ weapon: weaponOf(catalogue, event.weapon).name });
    case "gear-changed": {
      const { item, by } = event;
      const params = { item: item.name, by: Math.abs(by), count: item.count };
      return say(params, by > 0 ? ".added" : ".removed");
    }
    case "rolled":
      return judged(event, { name: event.who.name, roll });
    case "opposed": {
      const [target, defence] = [event.target.name, working(event.defence, catalogue)];
      return say({ roll, target, defence, winner: event.success ? event.who.name : target });
    }
    case "power-used":
      return describeUse(event, catalogue);
    case "amount-rolled":
      return say({ roll: diceOf(event.roll) });
    case "damage-modified":
      return say({ source: event.name, by: signed(event.by) });
    case "effect-started": {
      const [{ until }, { name = event.power, effect }] = [
        event,
        catalogue.powers[event.power] ?? {},
      ];
      const modifiers =
        effect?.type === "modifier" ? describeModifiers(effect.modifiers, catalogue) : "";
      return until
        ? say({ power: name, modifiers, until }, ".until")
        : say({ power: name, modifiers });
    }
    case "effect-ended":
      return say({ power: entryName(catalogue, "powers", event.power) });
    case "hurt":
    case "healed": {
      const [{ points, left }, state] = [event, named(event.state)];
      const hidden = points === undefined || left === undefined;
      return hidden ? say({ state }, ".npc") : say({ points, left, state });
    }
    case "joined":
      return event.attempt ? say({ roll }, ".rolled") : say();
    case "actions-declared":
      return say({ actions: event.actions });
    case "attack-declared": {
      const { modifier, difficulty } = event;
      const weapon = [
        weaponOf(catalogue, event.weapon).name,
        ...(modifier ? [message("working.modifier", { modifier: signed(modifier) })] : []),
        ...(difficulty ? [message("working.difficulty", { difficulty })] : []),
      ];
      return say({ target: event.target.name, weapon });
    }
    case "attack-rolled": {
      const { reaction, defence, difficulty = 0 } = event;
      const result = named(event.success ? "hit" : "miss");
      if (!reaction) return say({ roll, difficulty, result });
      const answer = defence
        ? working(defence, catalogue)
        : entryName(catalogue, "skills", reaction);
      return say({ roll, defence: answer, result }, ".opposed");
    }
    case "damage-rolled":
      return say({ faces: event.faces, die: event.die, face: event.face, points: event.points });
    default:
      return say();
  }
}

function plainly(event: DarksideSeenEvent, content: DarksideContent): Message {
  switch (event.type) {
    case "player-seated":
      return message(event.type, { player: event.player });
    case "encounter-started": {
      const intro = content.kind === "encounter" ? content.intro : undefined;
      return intro ? message("prose", { text: intro }) : message(event.type);
    }
    case "difficulty-set": {
      const { difficulty } = event;
      return difficulty ? message(event.type, { difficulty }) : message("difficulty-cleared");
    }
    case "dice-rolled":
      return judged(event, { roll: diceOf(event.roll) });
    case "round-started":
      return message(event.type, { round: event.round });
    case "encounter-ended":
      return message(`${event.type}.${event.fled ? "fled" : event.outcome}`, {
        rounds: event.rounds,
      });
    default:
      return describeNamed(event, catalogueOf(content));
  }
}

export function describe(event: DarksideSeenEvent, { content }: Context<Darkside>): Message {
  const plain = plainly(event, content);
  const said =
    "note" in event && event.note ? message("noted", { note: event.note, said: plain }) : plain;
  const whispered = "secret" in event && event.secret && !("state" in event);
  return whispered ? message("secret", { said }) : said;
}
