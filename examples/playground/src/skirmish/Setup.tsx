import { createGame } from "@pirate/core";
import { playerRange, scenariosOf, skirmish } from "@pirate/skirmish";
import type { Scenario, SkirmishOptions } from "@pirate/skirmish";
import { drawScenario } from "@pirate/skirmish/drawing";
import { useState, type ReactNode } from "react";
import { useNarrator } from "../shell/language.js";
import { setting } from "../shell/route.js";
import { Select } from "../ui/Select.js";
import { Notice } from "../ui/Notice.js";
import { Panel } from "../ui/Panel.js";
import { pictureAddress } from "./Board.js";
import { hostHere } from "./local.js";
import { Online } from "./Online.js";
import { Options, Seats, seatsFor, type Seat } from "./Seats.js";
import type { Session } from "./session.js";
import type { Content } from "./shipped.js";
import { useWords } from "./words.js";

interface Props {
  readonly contents: readonly [Content, ...Content[]];
  readonly onBegin: (session: Session) => void;
  /** A trial is neither saved nor played on a server. */
  readonly trial?: boolean;
}

/** Chooses what to play, who plays it, and where. */
export function Setup({ contents, onBegin, trial = false }: Props): ReactNode {
  const [words, narrator] = [useWords(), useNarrator(skirmish)];
  const [content, setContent] = useState(contents[0]);
  const [seats, setSeats] = useState<readonly Seat[]>(() => seatsFor(content));
  const [keeper, setKeeper] = useState(false);
  const [options, setOptions] = useState<SkirmishOptions>({});
  const [online, setOnline] = useState(() => !trial && !!setting("game"));
  const [problem, setProblem] = useState<string>();
  const scenario = scenariosOf(content)[0] as Scenario;
  const setup = {
    players: seats.map(({ id, crew }) => ({ id, ...(crew && { crew }) })),
    ...(keeper && { keeper: words.keeperName }),
  };

  function choose(id: string): void {
    const next = contents.find((one) => one.id === id) ?? content;
    setContent(next);
    setSeats(seatsFor(next));
  }

  async function begin(): Promise<void> {
    const bots = seats.flatMap(({ id, bot }) => (bot ? id : []));
    // Whoever knows a seed knows every face-down token, so a game between people has none.
    const people = seats.length - bots.length + Number(keeper);
    const seed = people > 1 ? undefined : setting("seed");
    const game = createGame(skirmish, { ...setup, content }, { ...options, seed });
    const session = hostHere(game, bots, !trial);
    const [first] = session.seats.values();
    await first?.send({ type: "start" });
    onBegin(session);
  }

  return (
    <div className="columns skirmish-setup">
      <Panel title={words.scenario}>
        {contents.length > 1 && (
          <div className="row" role="group" aria-label={words.scenario}>
            {contents.map(({ id, title }) => (
              <button key={id} aria-pressed={id === content.id} onClick={() => choose(id)}>
                {narrator.text(title)}
              </button>
            ))}
          </div>
        )}
        {content.briefing && <p>{narrator.text(content.briefing)}</p>}
        <img
          className="skirmish-preview"
          alt={narrator.text(scenario.title)}
          src={pictureAddress(
            drawScenario(scenario, { language: narrator.language, part: "table" }),
          )}
        />
      </Panel>
      <Panel title={words.newGame}>
        {!trial && (
          <Select
            label={words.where}
            value={online ? "server" : "here"}
            options={[
              ["here", words.here],
              ["server", words.onServer],
            ]}
            onChange={(where) => setOnline(where === "server")}
          />
        )}
        <Online shown={online} game={{ ...setup, content: content.id, options }} onBegin={onBegin}>
          <Seats
            {...{ scenario, seats, online }}
            range={playerRange(content)}
            onChange={setSeats}
          />
          <Options {...{ options, keeper }} onOptions={setOptions} onKeeper={setKeeper} />
        </Online>
        {!online && problem && <Notice tone="bad">{`${words.cannotBegin} ${problem}`}</Notice>}
        {!online && (
          <button
            className="primary"
            onClick={() => begin().catch((error: Error) => setProblem(error.message))}
          >
            {words.begin}
          </button>
        )}
      </Panel>
    </div>
  );
}
