import { useEffect, useState, type ReactNode } from "react";
import { cell, useCell } from "../shell/cell.js";
import { setting } from "../shell/route.js";
import { onKeptElsewhere } from "../shell/storage.js";
import { useShellWords } from "../shell/words.js";
import { Heading } from "../ui/Heading.js";
import { Notice } from "../ui/Notice.js";
import { Game } from "./Game.js";
import { resume } from "./local.js";
import type { Session } from "./session.js";
import { Setup } from "./Setup.js";
import { SHIPPED } from "./shipped.js";
import { useWords } from "./words.js";

const current = cell<Session | undefined>(undefined);
const damage = cell<string | undefined>(undefined);
let stale = true;

/** Takes up the saved game if another tab has played on, so as not to save an older one over it. */
function catchUp(): void {
  if (!stale || current.get()?.invitation) return;
  stale = false;
  try {
    const saved = resume();
    current.get()?.close?.();
    current.set(saved);
  } catch (error) {
    damage.set((error as Error).message);
  }
}
onKeptElsewhere("skirmish", () => (stale = true));
addEventListener("focus", catchUp);
catchUp();

function isInvited(): boolean {
  return !!setting("game") && current.get()?.invitation !== location.href;
}

/** The skirmish screen. A game is kept until another begins. */
export default function Screen(): ReactNode {
  const [words, { skirmish: title }] = [useWords(), useShellWords()];
  const [session, damaged] = [useCell(current), useCell(damage)];
  const [choosing, setChoosing] = useState(isInvited);
  const [visits, setVisits] = useState(0);

  useEffect(() => {
    function follow(): void {
      if (!isInvited()) return;
      setChoosing(true);
      setVisits((count) => count + 1);
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function show(next: Session | undefined): void {
    // With the invitation in the address, a reload leads back to the seat.
    if (next?.invitation || setting("game"))
      history.replaceState(null, "", next?.invitation ?? "#/skirmish");
    setChoosing(!next);
  }

  function begin(next: Session): void {
    session?.close?.();
    current.set(next);
    damage.set(undefined);
    show(next);
  }

  if (session && !choosing)
    return <Game key={session.id} session={session} onLeave={() => show(undefined)} />;
  return (
    <div className="stack">
      <Heading title={title} lead={words.lead}>
        {session && <button onClick={() => show(session)}>{words.back}</button>}
      </Heading>
      {damaged && <Notice tone="bad">{`${words.damaged} ${damaged}`}</Notice>}
      <Setup key={visits} contents={SHIPPED} onBegin={begin} />
    </div>
  );
}
