import { setTimeout } from "node:timers/promises";
import { matchMaker, requestFromIPC, ServerError, subscribeIPC } from "@colyseus/core";
import type { IRoomCache } from "@colyseus/core";
import * as z from "zod/mini";
import { ownerOf, seatOf, setOwner } from "./games.js";
import type { Reservation, Ticket } from "./protocol.js";

const ticketSchema = z.object({ game: z.string(), token: z.optional(z.string()) });

/** Each process listens on this, followed by its address. Redis forgets it as the process dies. */
const CHANNEL = "pirate:";
/** How long an owner may keep silent, in milliseconds, before it is taken for dead. */
const PATIENCE = 5000;

/** Between processes, Colyseus would drop a thrown error's code. */
type Outcome = Omit<Reservation, "others"> | { code: number; error: string };

const opening = new Map<string, Promise<IRoomCache>>();

async function roomOf(game: string): Promise<IRoomCache> {
  const open = await matchMaker.findOneRoomAvailable("skirmish", { game });
  if (open) return open;
  const room =
    opening.get(game) ??
    matchMaker.createRoom("skirmish", { game }).finally(() => opening.delete(game));
  opening.set(game, room);
  return room;
}

async function reserveHere(ticket: Ticket): Promise<Outcome> {
  try {
    return await matchMaker.reserveSeatFor(await roomOf(ticket.game), ticket);
  } catch (error) {
    return {
      code: error instanceof ServerError ? error.code : 503,
      error: (error as Error).message,
    };
  }
}

async function liveAddresses(): Promise<string[]> {
  const channels = await matchMaker.presence.channels(`${CHANNEL}*`);
  return channels.map((channel) => channel.slice(CHANNEL.length));
}

/** Asks the game's owner for a place, or else becomes its owner. */
async function reserve(ticket: Ticket, me: string, live: readonly string[]): Promise<Outcome> {
  const owner = ownerOf(ticket.game);
  if (owner === me) return reserveHere(ticket);
  if (owner !== undefined && live.includes(owner)) {
    const { presence } = matchMaker;
    const asked = requestFromIPC<Outcome>(presence, CHANNEL + owner, "", [ticket], PATIENCE);
    const outcome = await asked.catch(() => undefined);
    if (outcome) return outcome;
  }
  // Another may have taken over while this one waited.
  if (ownerOf(ticket.game) === owner) setOwner(ticket.game, me);
  return reserve(ticket, me, ownerOf(ticket.game) === me ? live : await liveAddresses());
}

/**
 * Replaces Colyseus's matchmaking, whose list of rooms would be lost with Redis. A game's owner is
 * written beside its record instead, and Redis only carries calls to it.
 */
export async function matchByOwner(me: string): Promise<void> {
  matchMaker.controller.invokeMethod = async (method, name, options): Promise<Reservation> => {
    if (method !== "joinOrCreate" || name !== "skirmish") {
      throw new ServerError(400, 'That is an invalid method or room: joinOrCreate a "skirmish".');
    }
    const { data: ticket } = ticketSchema.safeParse(options);
    if (!ticket) throw new ServerError(400, "A ticket has a game and, for a seat, its token.");
    seatOf(ticket.game, ticket.token);
    // An owner need not wait for Redis to let its players back in.
    const impatient = ownerOf(ticket.game) === me ? [setTimeout(500, [me])] : [];
    const live = await Promise.race([liveAddresses(), ...impatient]);
    const outcome = await reserve(ticket, me, live);
    if ("error" in outcome) throw new ServerError(outcome.code, outcome.error);
    return { ...outcome, others: live.filter((address) => address !== me) };
  };
  await subscribeIPC(matchMaker.presence, CHANNEL + me, (_, [ticket]) => reserveHere(ticket));
}
