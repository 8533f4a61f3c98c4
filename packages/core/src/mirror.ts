import { copyJson } from "./json.js";

type Fields = Record<string, unknown>;

/** A frozen list or object, with its keys and parts laid out so that comparing is quick. */
class Image {
  constructor(
    readonly frozen: object,
    /** None for a list. */
    readonly keys: readonly string[] | undefined,
    /** An `Image` for each list or object inside, and each other value as it is. */
    readonly parts: unknown[],
  ) {}
}

function imageOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  return new Image(value, keys, Object.values(value).map(imageOf));
}

const frozenOf = (part: unknown): unknown => (part instanceof Image ? part.frozen : part);

/** `old` itself, if the value has not changed. */
function reflect(value: unknown, old: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const image = old instanceof Image ? old : undefined;
  return Array.isArray(value)
    ? reflectList(value, image?.keys ? undefined : image)
    : reflectFields(value as Fields, image?.keys ? image : undefined);
}

function reflectList(list: unknown[], old: Image | undefined): Image {
  const parts = old?.parts ?? [];
  let same = parts.length === list.length;
  if (parts.length > list.length) parts.length = list.length;
  for (let index = 0; index < list.length; index++) {
    const part = reflect(list[index], parts[index]);
    if (part === parts[index] && index < parts.length) continue;
    parts[index] = part;
    same = false;
  }
  return old && same ? old : new Image(Object.freeze(parts.map(frozenOf)), undefined, parts);
}

/** For an object that is new, or whose keys have changed. */
function relaid(fields: Fields, old: Image | undefined): Image {
  const before = new Map(old?.keys?.map((key, index) => [key, old.parts[index]]));
  const keys = Object.keys(fields);
  return sealed(
    fields,
    keys,
    keys.map((key) => reflect(fields[key], before.get(key))),
  );
}

function sealed(fields: Fields, keys: readonly string[], parts: unknown[]): Image {
  // Spreading keeps a key named __proto__ as data, where assigning it would not.
  const copy = { ...fields };
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (part instanceof Image) copy[keys[index] as string] = part.frozen;
  }
  return new Image(Object.freeze(copy), keys, parts);
}

function reflectFields(fields: Fields, old: Image | undefined): Image {
  if (!old?.keys) return relaid(fields, old);
  const { keys, parts } = old;
  let same = true;
  let index = 0;
  for (const key in fields) {
    if (key !== keys[index]) return relaid(fields, old);
    const field = fields[key];
    const part = typeof field === "object" ? reflect(field, parts[index]) : field;
    if (part !== parts[index]) {
      parts[index] = part;
      same = false;
    }
    index++;
  }
  if (index < keys.length) return relaid(fields, old);
  return same ? old : sealed(fields, keys, parts);
}

/**
 * A draft of a frozen state, to be written to and frozen again, any number of times. Each frozen
 * state takes from the one before every part that has not changed, so a frontend can tell by
 * identity what to redraw, and the games that it keeps share their memory.
 */
export class Mirror<State extends object> {
  readonly draft: State;
  private image: Image;

  constructor(state: State) {
    this.draft = copyJson(state);
    this.image = imageOf(state) as Image;
  }

  /** The state as it was last frozen. */
  get frozen(): State {
    return this.image.frozen as State;
  }

  freeze(): State {
    this.image = reflect(this.draft, this.image) as Image;
    return this.frozen;
  }
}
