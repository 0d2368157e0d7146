// Describes elements as plain values, and makes the document match them.
// A text only ever becomes a text node or an attribute's value, so no name can turn into markup.

/** @typedef {{name: string, props: Record<string, any>, children: (Sketch | string)[]}} Sketch */
/** @typedef {Sketch | string | number | false | null | undefined | Content[]} Content */

const SVG = new Set(["svg", "path"]);

/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * Describes an element. Besides attributes and handlers, `props` may hold a `key` that keeps the
 * element from one drawing to the next, the classes that it `is` at present, and a `style`.
 * @param {string} name A tag with its lasting classes, such as "button.card".
 * @param {Record<string, any>} props
 * @param {Content[]} content
 * @returns {Sketch}
 */
export function h(name, props = {}, ...content) {
  return { name, props, children: flatten(content) };
}

/**
 * Gives an element this content. What is there already stays, with its focus and its typed text.
 * @param {Element} parent
 * @param {Content} content
 */
export function patch(parent, content) {
  const children = flatten(content);
  let next = parent.firstChild;
  let matched = 0;
  // Mostly, everything is still in its place.
  for (; next && matched < children.length; next = next.nextSibling, matched++) {
    if (identityOf(drawn.get(next) ?? next) !== identityOf(children[matched])) break;
    update(next, children[matched]);
  }
  if (next || matched < children.length) rearrange(parent, next, children.slice(matched));
}

/**
 * Replaces the nodes from `first` on with these children, and uses them again where they fit.
 * @param {Element} parent
 * @param {ChildNode | null} first
 * @param {(Sketch | string)[]} children
 */
function rearrange(parent, first, children) {
  const before = first ? first.previousSibling : parent.lastChild;
  /** @type {ChildNode[]} */
  const spare = [];
  for (let node = first; node; node = node.nextSibling) spare.push(node);
  const nodes = children.map((child) => {
    const at = spare.findIndex((own) => identityOf(drawn.get(own) ?? own) === identityOf(child));
    const node = at < 0 ? create(child) : spare.splice(at, 1)[0];
    update(node, child);
    return node;
  });
  for (const node of spare) node.remove();
  let next = before ? before.nextSibling : parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Returns a function that describes each thing only once, so that drawing can skip it.
 * @template {object} T
 * @param {(thing: T) => Sketch} describe
 * @returns {(thing: T) => Sketch}
 */
export function once(describe) {
  /** @type {WeakMap<T, Sketch>} */
  const known = new WeakMap();
  return (thing) => {
    const sketch = known.get(thing) ?? describe(thing);
    known.set(thing, sketch);
    return sketch;
  };
}

/**
 * @param {Content} content
 * @param {(Sketch | string)[]} into
 */
function flatten(content, into = []) {
  if (Array.isArray(content)) for (const part of content) flatten(part, into);
  else if (typeof content === "number") into.push(String(content));
  else if (content) into.push(content);
  return into;
}

/** @param {Sketch | string | Node} child */
function identityOf(child) {
  if (typeof child === "string" || child instanceof Text) return "";
  if (child instanceof Node) return "?"; // It was in the document from the start.
  return child.props.key == null ? child.name : `${child.name} ${child.props.key}`;
}

/** @param {Sketch | string} child */
function create(child) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag, ...classes] = child.name.split(".");
  const element = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  if (tag === "button") element.setAttribute("type", "button");
  return element;
}

/**
 * @param {Node} node
 * @param {Sketch | string} sketch
 */
function update(node, sketch) {
  if (typeof sketch === "string") {
    if (node.nodeValue !== sketch) node.nodeValue = sketch;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const earlier = drawn.get(element);
  if (earlier === sketch) return;
  drawn.set(element, sketch);
  eachChange(earlier?.props, sketch.props, (name, value) => {
    if (name === "is") {
      eachChange(earlier?.props.is, value, (own, on) => element.classList.toggle(own, !!on));
    } else if (name === "style") {
      eachChange(earlier?.props.style, value, (own, to) =>
        element.style.setProperty(own, to ?? ""),
      );
    } else if (name.startsWith("on")) {
      Object.assign(element, { [name]: value ?? null });
    } else if (name === "key" || value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value);
    }
  });
  if (sketch.children.length || earlier?.children.length) patch(element, sketch.children);
}

/**
 * @param {Record<string, any> | undefined} before
 * @param {Record<string, any> | undefined} after
 * @param {(name: string, value: any) => void} apply
 */
function eachChange(before, after, apply) {
  for (const name in before) if (!(after && name in after)) apply(name, undefined);
  for (const name in after) if (before?.[name] !== after[name]) apply(name, after[name]);
}
