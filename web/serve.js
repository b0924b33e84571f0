// Serves web/dist to this computer only, on the port that is its argument. Port 0 is any free one.

import console from "node:console";
import process from "node:process";
import esbuild from "esbuild";

const host = "127.0.0.1";
const server = await esbuild.context({});
try {
  const { port } = await server.serve({ host, port: Number(process.argv[2]), servedir: "dist" });
  console.log(`The playground is at http://${host}:${port}/ until you press Ctrl-C.`);
} catch (error) {
  console.error(`error: ${error.message}; choose another port, as in: scripts/playground 9000`);
  process.exit(2);
}
