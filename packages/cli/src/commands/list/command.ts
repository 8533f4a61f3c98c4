import { command } from "../command.js";

export default command("list", () => import("./run.js"))
  .description("list the shipped content, or the entries of one file")
  .argument("[content]", "a catalogue, a market, npcs or a scenario");
