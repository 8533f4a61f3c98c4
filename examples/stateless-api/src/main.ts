import { serve } from "@hono/node-server";
import { app } from "./app.js";

const hostname = process.env.HOST || "127.0.0.1";

serve({ fetch: app.fetch, hostname, port: Number(process.env.PORT || 2580) }, ({ port }) => {
  console.log(`Listening on http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`);
}).on("error", ({ message }) => {
  console.error(`Cannot listen there. Check HOST and PORT. ${message}`);
  process.exit(1);
});
