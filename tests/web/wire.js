// The connection between the browser and the site under test, which can hold requests back or go dead.

import { once } from "node:events";
import { createServer, request } from "node:http";

export class Wire {
  #state = "sound";
  #held = [];
  #site;
  #language;
  #server = createServer((question, answer) => this.#carry(question, answer));
  /** Since the page was opened. */
  wasFaulty = false;

  static async open() {
    const wire = new Wire();
    await once(wire.#server.listen(0, "127.0.0.1"), "listening");
    return wire;
  }

  get isFaulty() {
    return ["held", "dead"].includes(this.#state);
  }

  /** The address that leads to `url` through this wire. */
  to(url, language = "en") {
    if (url.startsWith("file:")) return url;
    [this.#site, this.#language, this.#state, this.wasFaulty] = [new URL(url), language, "sound", false];
    return url.replace(this.#site.host, `127.0.0.1:${this.#server.address().port}`);
  }

  /** `held` keeps requests waiting and `dead` breaks them off. `sound` lets those that wait go on, and `mended` loses them. */
  set(state) {
    this.#state = state;
    this.wasFaulty ||= this.isFaulty;
    for (const go of this.#held.splice(0)) if (state === "sound") go();
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  #carry(question, answer) {
    const headers = { ...question.headers, "accept-language": this.#language, connection: "close" };
    const options = { host: "127.0.0.1", port: this.#site.port, path: question.url, method: question.method, headers, agent: false };
    const go = () => question.pipe(request(options, (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers))).on("error", () => answer.destroy()));
    if (this.#state === "dead") answer.destroy();
    else if (this.#state === "held" && question.method === "POST") this.#held.push(go);
    else go();
  }
}
