import { df16Drawer } from "../../games/df16/drawer.js";
import { skirmishDrawer } from "../../games/skirmish/drawer.js";
import type { Drawer } from "../../draw/drawer.js";

// `draw` only ever hands a drawer what its own rule set made, so its types can be dropped.
export const DRAWERS = [df16Drawer, skirmishDrawer] as unknown[] as readonly Drawer[];
