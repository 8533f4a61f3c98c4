import { ClientState, Protocol, Room, ServerError, type Client } from "@colyseus/core";
import { createHost, SPECTATOR, type Connection, type Host } from "@pirate/core";
import type { Skirmish } from "@pirate/skirmish";
import * as z from "zod/mini";
import { openRecord, seatOf, type OpenRecord } from "./games.js";
import type { Answer, Question, Ticket } from "./protocol.js";

const ticketSchema = z.object({ game: z.string(), token: z.optional(z.string()) });
// The host checks the request itself, and explains what is wrong with it.
const questionSchema = z.object({ id: z.int(), request: z.unknown() });

const QUESTION = Buffer.from([
  Protocol.ROOM_DATA_BYTES,
  0xa0 + "ask".length,
  ...Buffer.from("ask"),
]);

/** Colyseus trusts the lengths written in a frame, so it gets only the frames that we expect. */
function isExpected(frame: Buffer): boolean {
  if (frame.length === 1) return [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM].includes(frame[0] ?? 0);
  return QUESTION.equals(frame.subarray(0, QUESTION.length));
}

function questionIn(bytes: Buffer): Question | undefined {
  try {
    return questionSchema.parse(JSON.parse(bytes.toString())) as Question;
  } catch {
    return undefined;
  }
}

function turnAway(client: Client): void {
  client.state = ClientState.LEAVING;
  client.leave(Protocol.WS_CLOSE_WITH_ERROR, 'Send "ask" with the JSON of { id, request }.');
}

/** One game, for as long as someone is connected to it. It has no shared state: each gets a view. */
export class SkirmishRoom extends Room {
  override patchRate = 0;
  private record?: OpenRecord;
  private host!: Host<Skirmish>;
  private readonly lines = new Map<Client, { connection: Connection<Skirmish>; stop(): void }>();

  static override async onAuth(_: string, options: unknown): Promise<{ viewer: string }> {
    const { data: ticket } = ticketSchema.safeParse(options);
    if (!ticket) throw new ServerError(400, "A ticket has a game and, for a seat, its token.");
    return { viewer: seatOf(ticket.game, ticket.token) ?? SPECTATOR };
  }

  override async onCreate({ game }: Ticket): Promise<void> {
    try {
      this.record = await openRecord(game);
      this.host = createHost(this.record.game, { save: this.record.append });
      await this.host.advance();
    } catch (error) {
      // The cause may quote the record, which holds secrets.
      console.error(`Game ${game} cannot be opened:`, error);
      throw new ServerError(500, "This game's record cannot be opened. The server's log says why.");
    }
    this.onMessage("ask", (client, bytes: Buffer) => void this.answer(client, questionIn(bytes)));
  }

  override onJoin(client: Client, _: Ticket, { viewer }: { viewer: string }): void {
    client.ref.prependListener("message", (frame: Buffer) => isExpected(frame) || turnAway(client));
    const connection = this.host.connect(viewer);
    const stop = connection.listen((update) => client.send("update", update));
    this.lines.set(client, { connection, stop });
  }

  override onLeave(client: Client): void {
    this.lines.get(client)?.stop();
    this.lines.delete(client);
  }

  override async onDispose(): Promise<void> {
    // It takes its turn after any request that is still being played.
    await this.host?.advance().catch(() => undefined);
    await this.record?.close();
  }

  private async answer(client: Client, question: Question | undefined): Promise<void> {
    const line = this.lines.get(client);
    if (!line || !question) return turnAway(client);
    try {
      const reply = await line.connection.request(question.request);
      client.send("answer", { id: question.id, reply } satisfies Answer);
    } catch (error) {
      // The record may now differ from the game in memory. Clients come back to a room that rereads it.
      console.error("A request failed, so its room is closing:", error);
      await this.record?.close();
      await this.disconnect();
    }
  }
}
