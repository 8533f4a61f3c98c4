const MOST_KEPT = 4096;

/** Where each id was last found. It is only ever a first guess, so any game may share it. */
const lastSeen = new Map<string, number>();

/** The place of an id in a list, or -1. Rules ask for the same few again and again. */
export function placeOf(list: readonly { readonly id: string }[], id: string): number {
  const guess = lastSeen.get(id);
  if (guess !== undefined && list[guess]?.id === id) return guess;
  const place = list.findIndex((item) => item.id === id);
  if (lastSeen.size === MOST_KEPT) lastSeen.clear();
  if (place >= 0) lastSeen.set(id, place);
  return place;
}
