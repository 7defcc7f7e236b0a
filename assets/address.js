// Keeps the board in the address, after its `#`, so that it outlasts a reload and can be passed on.

const fragment = location.hash.slice(1);
const isFromMail = fragment !== "" && !fragment.includes("=");

/** It comes with the link in a mail, and then lives only in this tab's history. */
export const key = isFromMail ? fragment : (history.state?.key ?? "");

/** What the address held when the page was opened. */
export const opened = new URLSearchParams(isFromMail ? "" : fragment);

/** @param {URLSearchParams} fields */
export function keep(fields) {
  const given = new URLSearchParams([...fields].filter(([, value]) => value !== ""));
  history.replaceState({ key }, "", `#${given}`);
}

window.addEventListener("hashchange", () => location.reload());
