import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";

/** Counts one use under a key. Gives the seconds to wait if that was one too many, and else 0. */
export type Limit = (key: string) => Promise<number>;

function limitFrom(variable: string, usual: string): Limit {
  const setting = process.env[variable]?.trim() || usual;
  const [, points, duration] = /^([1-9]\d*) *\/ *([1-9]\d{0,5})$/.exec(setting) ?? [];
  if (!points) {
    console.error(`${variable} is a count and seconds, such as ${usual}, not "${setting}".`);
    process.exit(1);
  }
  const limiter = new RateLimiterMemory({ points: Number(points), duration: Number(duration) });
  return (key) =>
    limiter.consume(key).then(
      () => 0,
      ({ msBeforeNext }: RateLimiterRes) => Math.ceil(msBeforeNext / 1000) || 1,
    );
}

/** For each connection. A bot's whole game fits in one burst. */
export const requestLimit = limitFrom("REQUEST_LIMIT", "600/30");
/** For each address. */
export const gameLimit = limitFrom("GAME_LIMIT", "30/60");
/** For each address: a join may open a room, and starts a connection's count afresh. */
export const joinLimit = limitFrom("JOIN_LIMIT", "120/60");
