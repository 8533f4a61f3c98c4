// Games that show what no bot happens upon in the shipped content.
import * as darkside from "./staged/darkside.js";
import * as df16 from "./staged/df16.js";
import * as skirmish from "./staged/skirmish.js";

export const staged = () => [df16, darkside, skirmish].flatMap((games) => games.staged());
