// Reads `mailto:` links, one a line, with a parser of RFC 6068 that is not ours. It answers each with a line of JSON.

import { createInterface } from "node:readline";
import uri from "uri-js";

// The grammar of section 2, for one address whose local part needs no quotes. The parser lets more through.
const UNRESERVED = "[A-Za-z0-9._~-]|%[0-9A-F]{2}";
const FIELD = `(?:${UNRESERVED}|[!$'()*+,;:@])*`;
const GRAMMAR = new RegExp(`^mailto:(?:${UNRESERVED})+@(?:${UNRESERVED})+\\?${FIELD}=${FIELD}(?:&${FIELD}=${FIELD})*$`);

for await (const link of createInterface({ input: process.stdin })) {
  const { to, subject, body, error } = uri.parse(link, { iri: true });
  console.log(JSON.stringify({ to, subject, body, error: GRAMMAR.test(link) ? error : "not in the grammar" }));
}
