/** The part of extwee that is used. Its own types are out of reach of its `exports`. */
declare module "extwee" {
  export interface Story {
    readonly name: string;
    readonly start: string;
    readonly format: string;
    readonly IFID: string;
    readonly storyStylesheet: string;
    readonly passages: readonly { name: string; text: string; tags: string[] }[];
  }
  export function parseTwee(text: string): Story;
  export function parseTwine2HTML(html: string): Story;
}
