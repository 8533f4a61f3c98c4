import wager from "@pirate/content/shipped/the-wager.json";
import { contextOf, createGame, loadRecord, writeRecord, type Game } from "@pirate/core";
import { df16, type Df16 } from "@pirate/df16";
import { useState, type ReactNode } from "react";
import { useCell } from "../shell/cell.js";
import { useNarrator } from "../shell/language.js";
import { setting } from "../shell/route.js";
import { savedGame } from "../shell/saved.js";
import { useShellWords } from "../shell/words.js";
import { download, OpenFile } from "../ui/files.js";
import { Heading } from "../ui/Heading.js";
import { Notice } from "../ui/Notice.js";
import { SaveNotice } from "../ui/SaveNotice.js";
import { Book } from "./Book.js";
import { useWords } from "./words.js";

const fresh = (): Game<Df16> => createGame(df16, { content: wager }, { seed: setting("seed") });
const saved = savedGame(df16, fresh);

/** The Wager, or whichever adventure a save holds. */
export default function Screen(): ReactNode {
  const [words, shell, narrator] = [useWords(), useShellWords(), useNarrator(df16)];
  const sitting = useCell(saved.sitting);
  const [problem, setProblem] = useState("");
  const { id, title } = contextOf(sitting.host.game).content ?? wager;

  function replace(game: Game<Df16>, verified = true, warning = ""): void {
    const { started, ending } = sitting.host.game.state;
    if (started && !ending && !confirm(words.abandon)) return;
    saved.replace(game, verified);
    setProblem(warning);
  }

  async function open(file: File): Promise<void> {
    const { game, verified, cutLine } = loadRecord(df16, await file.text());
    if (!contextOf(game).content) throw new Error(words.noBook);
    replace(game, verified, cutLine ? words.cut(cutLine) : "");
  }

  return (
    <div className="stack">
      <Heading title={narrator.text(title)} lead={words.lead}>
        <button onClick={() => replace(fresh())}>{words.restart}</button>
        <OpenFile label={words.open} onOpen={open} onError={setProblem} />
        <button onClick={() => download(`${id}.jsonl`, writeRecord(sitting.host.game))}>
          {shell.download}
        </button>
      </Heading>
      <SaveNotice trouble={saved.trouble} />
      {problem && (
        <Notice tone="bad" onDismiss={() => setProblem("")}>
          {problem}
        </Notice>
      )}
      <Book key={sitting.key} sitting={sitting} />
    </div>
  );
}
