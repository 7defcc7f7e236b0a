// Brings an element up to date in place, so that a focus, a drag or half-typed text outlasts an answer.

/** The visitor opens a list and drags a piece, not the server. */
const VISITORS_OWN = ["open", "style"];

/**
 * @param {Node} one
 * @param {Node} other
 */
function isSameThing(one, other) {
  /** @param {Node} node */
  const identity = (node) =>
    [node.nodeName, node instanceof Element && node.id, node instanceof HTMLButtonElement && node.name + node.value].join();
  return identity(one) === identity(other);
}

/**
 * @param {Element} element
 * @param {Element} fresh
 */
function patchAttributes(element, fresh) {
  for (const name of new Set([...element.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (VISITORS_OWN.includes(name) || value === element.getAttribute(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/**
 * Gives `parent` the children of `fresh`.
 * @param {Node} parent
 * @param {Node} fresh
 */
export function patch(parent, fresh) {
  const [old, wanted] = [[...parent.childNodes], [...fresh.childNodes]];
  for (const node of old.slice(wanted.length)) node.remove();
  wanted.forEach((next, index) => {
    const node = old.at(index);
    if (!node) parent.appendChild(next);
    else if (!isSameThing(node, next)) node.replaceWith(next);
    else if (node instanceof Element && next instanceof Element) {
      patchAttributes(node, next);
      patch(node, next);
    } else if (node.nodeValue !== next.nodeValue) node.nodeValue = next.nodeValue;
  });
}
