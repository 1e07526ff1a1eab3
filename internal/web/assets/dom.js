/**
 * Listens for an event on every element that matches, now or later.
 * @template {keyof DocumentEventMap} K
 * @template {Element} T
 * @param {K} type
 * @param {string} selector
 * @param {new () => T} kind
 * @param {(element: T, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, kind, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof kind) handle(element, event);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Makes an element like another, changing only what differs, so that focus, typed
 * text, open sheets and whatever is marked data-keep stay as the user has them.
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const unmatched = [...old.childNodes].filter((node) => !(node instanceof Element && node.hasAttribute("data-keep")));
  const pairs = [...fresh.childNodes].map((node) => {
    const i = unmatched.findIndex((candidate) => identity(candidate) === identity(node));
    return { node, match: i < 0 ? undefined : unmatched.splice(i, 1)[0] };
  });
  for (const node of unmatched) node.remove();
  let next = old.firstChild;
  for (const { node, match } of pairs) {
    while (next instanceof Element && next.hasAttribute("data-keep")) next = next.nextSibling;
    if (match && match === next) next = next.nextSibling;
    else old.insertBefore(match ?? node, next);
    if (match instanceof Element && node instanceof Element) morph(match, node);
    else if (match && match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const choice = node.matches("option, button, [type=checkbox], [type=radio]") ? ["value"] : [];
  return [node.nodeName, ...["id", "name", "action", "data-piece", "data-key", ...choice].map((name) => node.getAttribute(name))].join("\n");
}
