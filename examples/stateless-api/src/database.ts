import Database from "../sqlite/index.js";

const db = new Database(process.env.DATABASE || "games.db");
db.pragma("journal_mode = WAL");
// A commit is on the disk before its request is answered.
db.pragma("synchronous = FULL");
db.exec(`
  CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    ruleset TEXT NOT NULL,
    content_hash TEXT NOT NULL,
    checkpoint TEXT, -- Only a cache: it may be cleared at any time.
    pending TEXT, -- A command that waits for the table's dice.
    table_hash TEXT -- Of the token that gives those dice.
  );
  -- The record, which is the truth. Line 0 is its header.
  CREATE TABLE IF NOT EXISTS lines (
    game TEXT, n INTEGER, line TEXT NOT NULL, PRIMARY KEY (game, n)
  );
  CREATE TABLE IF NOT EXISTS viewers (
    game TEXT, viewer TEXT, token_hash TEXT, stamp INTEGER NOT NULL, PRIMARY KEY (game, viewer)
  );
  -- The events that stand, as each viewer sees them.
  CREATE TABLE IF NOT EXISTS seen (
    game TEXT, viewer TEXT, stamp INTEGER, place INTEGER NOT NULL, told TEXT NOT NULL,
    PRIMARY KEY (game, viewer, stamp)
  );
`);

type Value = string | number | null;

export function select<Row>(sql: string, ...values: Value[]): Row[] {
  return db.prepare<Value[], Row>(sql).all(...values);
}

/** Gives the number of rows changed. */
export function run(sql: string, ...values: Value[]): number {
  return db.prepare(sql).run(...values).changes;
}

/** Sees the database as it is at one moment. */
export function reading<Value>(work: () => Value): Value {
  return db.transaction(work).deferred();
}

/** Takes the lock before it reads, so that racing requests are played one after the other. */
export function writing<Value>(work: () => Value): Value {
  return db.transaction(work).immediate();
}
