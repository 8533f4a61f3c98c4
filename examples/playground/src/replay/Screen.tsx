import { useState, type ReactNode } from "react";
import { cell, useCell } from "../shell/cell.js";
import { useShellWords } from "../shell/words.js";
import { OpenFile } from "../ui/files.js";
import { Heading } from "../ui/Heading.js";
import { Notice } from "../ui/Notice.js";
import { archive } from "./archive.js";
import { Player } from "./Player.js";
import "./replay.css";
import { useWords } from "./words.js";
import type { Opened } from "./worker.js";

const current = cell<(Opened & { key: number }) | undefined>(undefined);

/** Opens a record, or a sample, to step through. */
export default function Screen(): ReactNode {
  const [words, shell, record] = [useWords(), useShellWords(), useCell(current)];
  const [problem, setProblem] = useState("");
  const [working, setWorking] = useState(false);

  async function show(opening: Promise<Opened>): Promise<void> {
    setProblem("");
    setWorking(true);
    const opened = await opening.finally(() => setWorking(false));
    current.set({ ...opened, key: (current.get()?.key ?? 0) + 1 });
  }

  return (
    <div className="stack">
      <Heading title={shell.replay} lead={words.lead}>
        <OpenFile
          label={words.open}
          onOpen={(file) => show(archive.ask((api) => api.open(file)))}
          onError={setProblem}
        />
      </Heading>
      <div
        className={record ? "samples compact" : "samples"}
        role="group"
        aria-label={words.samples}
      >
        <p className="label">{words.samples}</p>
        {(["df16", "skirmish", "darkside"] as const).map((id) => (
          <button
            key={id}
            onClick={() =>
              void show(archive.ask((api) => api.sample(id))).catch((error: Error) =>
                setProblem(error.message),
              )
            }
          >
            <b>{shell[id]}</b> <span>{words[id]}</span>
          </button>
        ))}
      </div>
      {working && <Notice>{words.working}</Notice>}
      {problem && (
        <Notice tone="bad" onDismiss={() => setProblem("")}>
          {problem}
        </Notice>
      )}
      {record?.verified === false && <Notice>{shell.unverified}</Notice>}
      {record?.cutLine && <Notice>{words.cut(record.cutLine)}</Notice>}
      {record && <Player key={record.key} record={record} />}
    </div>
  );
}
