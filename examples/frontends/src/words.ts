import { createNarrator, type Snapshot } from "@pirate/core";
import { df16, type Df16 } from "@pirate/df16";

export const { say, text } = createNarrator(df16, "en");

/** What a button says. */
export function label(command: Df16["command"], { choices }: Snapshot<Df16>["view"]): string {
  const choice = command.type === "choose" && choices.find(({ id }) => id === command.choice);
  return choice ? text(choice.text) : Object.values(command).join(" ");
}
