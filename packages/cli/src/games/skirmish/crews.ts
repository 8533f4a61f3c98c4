// The crews that `--crew` and `--against` name.
import { msg } from "@pirate/dice/internal";
import { scenariosOf, type Crew, type Skirmish } from "@pirate/skirmish";
import { loadNamed } from "../../content.js";
import { usage } from "../../errors.js";

type Content = Skirmish["content"];

export function readyCrew(name: string, content: Content): Crew | undefined {
  return scenariosOf(content)[0]?.crews.find(({ id }) => id === name);
}

/** One of the scenario's ready-made crews, or else a crew's file or shipped id. */
export function crewNamed(name: string, content: Content): Crew {
  const ready = readyCrew(name, content);
  if (ready) return ready;
  const loaded = loadNamed(name);
  if (loaded.kind === "crew") return loaded.content;
  throw usage(msg`--crew needs a crew, and ${name} is of kind ${loaded.kind}.`);
}
