/** An author's words: one string, or one for each language. */
export type Text = string | Readonly<Record<string, string>>;

/** What fills a gap in a message's template. */
export type Param = number | Text | Message | readonly Param[];

/** Something to tell a player, in no language yet. */
export interface Message {
  readonly key: string;
  readonly params: Readonly<Record<string, Param>>;
}

/**
 * A template for each key. `{name}` is a parameter, and `{count|day|days}` chooses by number.
 * A function serves a language that needs more.
 */
export type Catalogue = Readonly<
  Record<string, string | ((params: Readonly<Record<string, string>>) => string)>
>;

/** A catalogue for each language. English is the fallback. */
export type Catalogues = { readonly en: Catalogue } & Readonly<Record<string, Catalogue>>;

/** Makes a message. */
export function message(key: string, params: Message["params"] = {}): Message {
  return { key, params };
}

/** `fr-CA` falls back on `fr`, and anything on `en`. */
export function fallbacks(language: string): string[] {
  return [language, language.replace(/[-_].*/, ""), "en"];
}

/** The text in that language, else in English, else in the first that the author gave. */
export function localise(text: Text, language: string): string {
  if (typeof text === "string") return text;
  const found = fallbacks(language).find((code) => Object.hasOwn(text, code));
  return (found ? text[found] : Object.values(text)[0]) ?? "";
}

/** Tells a message from an author's text. */
export function isMessage(param: Text | Message): param is Message {
  return typeof param === "object" && typeof param.params === "object";
}

/** Puts a message into words, from the first catalogue that has its key. */
export function formatMessage(
  { key, params }: Message,
  catalogues: readonly Catalogue[],
  language: string,
): string {
  const french = fallbacks(language)[1] === "fr";
  const word = (param: Param | undefined): string => {
    if (param === undefined) return "?";
    if (typeof param === "number") return french ? String(param).replace(".", ",") : String(param);
    if (Array.isArray(param)) {
      return (param as Param[]).map(word).join(typeof param[0] === "number" ? " " : ", ");
    }
    const single = param as Text | Message;
    return isMessage(single)
      ? formatMessage(single, catalogues, language)
      : localise(single, language);
  };
  const template = catalogues.find((catalogue) => Object.hasOwn(catalogue, key))?.[key] ?? key;
  if (typeof template === "function") {
    return template(Object.fromEntries(Object.entries(params).map(([k, v]) => [k, word(v)])));
  }
  // One pass, so that braces in an author's text stay text.
  return template.replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (_, name: string, one: string | undefined, many: string) => {
      if (one === undefined) return word(params[name]);
      const count = Math.abs(Number(params[name]));
      return (french ? count < 2 : count === 1) ? one : many;
    },
  );
}
