import { createHash, randomBytes } from "node:crypto";
import { loadShipped, shipped } from "@pirate/content";
import { checkShape, createGame, createStore, PirateError, quote, SPECTATOR } from "@pirate/core";
import { Hono, type Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import * as z from "zod/mini";
import { reading, select, writing } from "./database.js";
import { addViewer, newsFor } from "./news.js";
import { begin, play, supply, waitingIn, type Answer, type Asked } from "./play.js";
import { addGame, find, presentGame, RULESETS, wholeGame } from "./records.js";
import type { AnyGame, Stored } from "./records.js";

const fields = z.optional(z.record(z.string(), z.unknown()));
const newGameSchema = z.strictObject({
  ruleset: z.enum(["df16", "skirmish", "darkside"]),
  content: z.optional(z.string()),
  setup: fields,
  options: fields,
  dice: z.optional(z.enum(["crypto", "table"])),
});
// The rules check the rest, and explain what is wrong with it.
const requestSchema = z.looseObject({ serial: z.int() });
const facesSchema = z.strictObject({ roll: z.string(), faces: z.array(z.number()) });

const MOST_BYTES = 65_536;
const STATUS = { done: 200, "needs-dice": 202, refused: 409 } as const;

const unguessable = (): string => randomBytes(16).toString("hex");
const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");
const answer = (c: Context, given: Answer): Response => c.json(given, STATUS[given.status]);

function fail(status: HTTPException["status"], message: string): never {
  throw new HTTPException(status, { message });
}

async function bodyOf<Body>(c: Context, schema: z.ZodMiniType<Body>): Promise<Body> {
  const json: unknown = await c.req.json().catch(() => fail(400, "The body is not JSON."));
  const checked = checkShape(schema, json);
  if (checked.ok) return checked.value;
  const problems = checked.problems.map(
    ({ path, message }) => `${path.join(".") || "body"}: ${message}`,
  );
  return fail(400, problems.join(" "));
}

function shownHash(c: Context): string | undefined {
  const header = c.req.header("Authorization");
  return header === undefined ? undefined : hashOf(header.replace(/^Bearer +/i, ""));
}

/** The seat that the token was given for. With no token, a spectator. */
function viewerOf(c: Context, { id }: Stored): string {
  const hash = shownHash(c);
  if (hash === undefined) return SPECTATOR;
  const sql = "SELECT viewer FROM viewers WHERE game = ? AND token_hash = ?";
  const [found] = select<{ viewer: string }>(sql, id, hash);
  return found?.viewer ?? fail(403, "This token is for no seat in this game.");
}

function atTable(c: Context, stored: Stored): Stored {
  return shownHash(c) === stored.table_hash ? stored : fail(403, "This needs the table's token.");
}

function newGame(asked: z.infer<typeof newGameSchema>): AnyGame {
  const { ruleset, content: id, setup, options, dice = "crypto" } = asked;
  const found = shipped.find((one) => one.id === id);
  if (id !== undefined && !found) fail(400, `No shipped content is called ${quote(id)}.`);
  const content = found && loadShipped(found.kind, found.id);
  try {
    // With the dice set here, a client's own are overridden and its seed is refused.
    return createGame(
      RULESETS[ruleset],
      { ...setup, content },
      { ...options, dice: { source: dice } },
    );
  } catch (error) {
    throw error instanceof PirateError ? fail(400, error.message) : error;
  }
}

export const app = new Hono();

app.use(
  bodyLimit({
    maxSize: MOST_BYTES,
    onError: () => fail(413, `A body is at most ${MOST_BYTES} bytes.`),
  }),
);

app.post("/games", async (c) => {
  const asked = await bodyOf(c, newGameSchema);
  const [id, game] = [unguessable(), newGame(asked)];
  const table = asked.dice === "table" ? unguessable() : undefined;
  writing(() => {
    addGame(id, game, table ? hashOf(table) : null);
    addViewer(id, game, SPECTATOR, null);
    begin(id, game);
  });
  return c.json({ game: id, seats: game.ruleset.seats(game.state), table }, 201);
});

app.post("/games/:id/seats/:seat", (c) =>
  writing(() => {
    const { id, seat } = c.req.param();
    const [game, token] = [wholeGame(find(id)), unguessable()];
    if (!game.ruleset.seats(game.state).includes(seat)) fail(404, "There is no such seat.");
    if (!addViewer(id, game, seat, hashOf(token))) fail(409, "That seat is taken.");
    return c.json({ token }, 201);
  }),
);

app.get("/games/:id", (c) =>
  reading(() => {
    const stored = find(c.req.param("id"));
    const [viewer, after] = [viewerOf(c, stored), Number(c.req.query("after") ?? 0)];
    if (!Number.isSafeInteger(after)) fail(400, '"after" is the cursor of an earlier answer.');
    const snapshot = createStore(presentGame(stored), { viewer }).getSnapshot();
    c.header("Cache-Control", "no-store");
    return c.json({ ...snapshot, ...newsFor(stored.id, viewer, after) } as object);
  }),
);

app.post("/games/:id/requests", async (c) => {
  const request = (await bodyOf(c, requestSchema)) as Asked;
  const played = writing(() => {
    const stored = find(c.req.param("id"));
    return play(stored, viewerOf(c, stored), request);
  });
  return answer(c, played);
});

app.get("/games/:id/dice", (c) => {
  const waiting = waitingIn(atTable(c, find(c.req.param("id"))));
  c.header("Cache-Control", "no-store");
  return c.json(waiting ? { roll: waiting.roll, ...waiting.request } : null);
});

app.post("/games/:id/dice", async (c) => {
  const { roll, faces } = await bodyOf(c, facesSchema);
  const supplied = writing(() => supply(atTable(c, find(c.req.param("id"))), roll, faces));
  return answer(c, supplied);
});

app.notFound((c) => c.json({ error: "There is no such route. Begin with POST /games." }, 404));

app.onError((error, c) => {
  if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
  // It may quote the record, which holds secrets.
  console.error(error);
  return c.json({ error: "The server failed, and its log says why. It is safe to retry." }, 500);
});
