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
    if (name === "open" || (name === "tabindex" && value === null) || value === old.getAttribute(name)) continue;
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

/**
 * Makes a change. If that removes the control in use, focus goes to the nearest thing
 * around it that is left, so that a keyboard or a screen reader does not begin again at the top.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const around = [];
  for (let element = document.activeElement; element && element !== document.body; element = element.parentElement) around.push(element);
  change();
  if (document.activeElement !== document.body) return;
  const left = around.find((element) => element.isConnected && element.getClientRects().length > 0);
  if (!(left instanceof HTMLElement)) return;
  if (left.tabIndex < 0) left.tabIndex = -1;
  left.focus({ preventScroll: true });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const choice = node.matches("option, button, [type=checkbox], [type=radio]") ? ["value"] : [];
  // A div has no other mark of what it is for. Any further class is a state.
  return [node.nodeName, node.matches("div") && node.classList[0], ...["id", "name", "action", "data-piece", "data-key", ...choice].map((name) => node.getAttribute(name))].join("\n");
}
