import { contextOf, createNarrator } from "@pirate/core";
import { botDice } from "@pirate/core/bots";
import { cryptoDice } from "@pirate/dice";
import { usage } from "../../errors.js";
import { appender } from "../../files/writing.js";
import { inertJson } from "../../terminal/inert.js";
import { botsFor } from "../../games/preparation.js";
import { Session } from "./session.js";
import { begin, resume, type PlayFlags } from "./sitting.js";
import { pasteable, words } from "./words.js";
import { present, stderr, stdout, styled } from "../../terminal/output.js";
import { Prompter } from "../../terminal/prompter.js";

export async function run(name: string | undefined, flags: PlayFlags): Promise<void> {
  if (name === undefined && flags.resume === undefined) {
    throw usage(
      "Say what to play, as in: pirate play short-crossing. To see what there is: pirate list",
    );
  }
  const sitting =
    flags.resume === undefined ? begin(name as string, flags) : resume(name, flags.resume, flags);
  const { adapter, game, seed, verified } = sitting;
  const { content } = contextOf(game);
  if (!flags.bot && (!adapter.ask || content === null)) {
    throw usage("This game cannot be played by hand in a terminal. Add --bot smart to watch one.");
  }
  const bots = flags.bot && botsFor(adapter, game, content, flags.bot);
  const file = sitting.save();
  const append = file === undefined ? undefined : appender(file);
  const save = append && ((lines: string) => append(inertJson(lines)));

  const say = words(flags.lang);
  const writer = flags.json ? stderr : stdout;
  const screen = { writer, narrator: createNarrator(game.ruleset, flags.lang) };
  const prompter = bots ? undefined : new Prompter(writer, flags.lang);
  if (prompter && file) writer.line(styled("dim", say("saving", { file })));
  const session = new Session(adapter, game, save, screen, prompter, !!bots && !!flags.json);
  try {
    await (bots
      ? session.playBots(bots, seed === undefined ? cryptoDice() : botDice(seed))
      : session.playByHand());
  } finally {
    prompter?.close();
  }

  const { outcome } = session;
  present(flags, { outcome: outcome ?? "unfinished", seed, record: file, verified }, () => [
    "",
    ...(outcome === undefined && file
      ? []
      : [styled("bold", say("outcome", { outcome: outcome ?? "unfinished" }))]),
    ...(outcome === undefined || seed === undefined ? [] : [styled("dim", say("seed", { seed }))]),
    ...(file ? [say(outcome === undefined ? "resume" : "replay", { file: pasteable(file) })] : []),
  ]);
}
