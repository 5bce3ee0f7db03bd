/**
 * The page's first element of this kind.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [refinement] More of a CSS selector, such as an id.
 */
export function element(tag, refinement = "") {
  const found = document.querySelector(tag + refinement);
  if (!found) throw new Error(`the page has no ${tag}${refinement}`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (found);
}

/**
 * Touches only what differs, since a screen reader hears of every change.
 * @param {HTMLElement} target
 * @param {string | null} text Null leaves it as it is.
 * @param {Record<string, unknown>} attributes Null removes one.
 */
export function update(target, text, attributes = {}) {
  if (text !== null && target.textContent !== text) target.textContent = text;
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
  return target;
}

/**
 * Like `replaceChildren`, but a child that stays in order is not moved, and so keeps the focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  const kept = new Set(/** @type {Element[]} */ (children));
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
