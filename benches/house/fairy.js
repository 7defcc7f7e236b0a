// Fairy-Stockfish on standard input and output, with the games of armies.ini.
// It needs the npm package fairy-stockfish-nnue.wasm in a folder that NODE_PATH names.

const fs = require("node:fs");
const readline = require("node:readline");

// Or the package would take Node for a browser, and try to fetch its own file.
delete globalThis.fetch;

require("fairy-stockfish-nnue.wasm/stockfish.js")().then(async (engine) => {
  engine.FS.writeFile("/armies.ini", fs.readFileSync(`${__dirname}/armies.ini`));
  engine.postMessage("setoption name VariantPath value /armies.ini");
  for await (const line of readline.createInterface({ input: process.stdin })) engine.postMessage(line);
  process.exit();
});
