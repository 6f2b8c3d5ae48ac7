// Serves a folder to this machine alone: node serve.js FOLDER.

import { createServer } from "node:http";
import sirv from "sirv";

const port = Number(process.env.PORT ?? 8016);
createServer(sirv(process.argv[2], { dev: true })).listen(port, "localhost", () =>
  console.log(`Open http://localhost:${port}/ to play. Ctrl+C stops the server.`),
);
