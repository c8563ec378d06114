// Screens are functions from the state to nodes. `draw` brings the document in line with them, and
// keeps the elements that stay, with their focus and their animations. Text is only ever text.

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/**
 * Attributes, handlers such as `onclick`, and: `key`, which tells siblings apart; `vars`, for CSS
 * variables; `created` and `drawn`, which get the element after its first and after every drawing.
 * @typedef {{ [name: string]: any }} Props
 */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = ["key", "vars", "created", "drawn", "class"];

export class Node {
  /** @param {string} selector @param {Props} props @param {Node[]} children */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
    /** @type {any} */
    this.element = null;
  }
}

/** `selector` is a tag and its classes, such as `p.faint`. The props may be left out.
 * @param {string} selector @param {Props | Child} [first] @param {...Child} rest @returns {Node} */
export function h(selector, first, ...rest) {
  const hasProps = typeof first === "object" && first !== null && !(first instanceof Node) && !Array.isArray(first);
  return hasProps ? new Node(selector, first, flatten(rest)) : new Node(selector, {}, flatten([first, rest]));
}

/** Stands in a sentence for a part with markup of its own. No name or word can hold it. */
export const SLOT = "\u0000";

/** @param {string} sentence with `SLOT` where the part belongs @param {Child} part @returns {Child} */
export function filled(sentence, part) {
  return sentence.split(SLOT).flatMap((text, index) => (index ? [part, text] : [text]));
}

/** @param {Child} child @returns {Node[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [new Node("", { text: String(child) }, [])] : [];
}

/** Returns the function that draws into `root`. `afterEvent` is called after any handler.
 * @param {Element} root @param {() => void} afterEvent @returns {(content: Child) => void} */
export function mount(root, afterEvent) {
  /** @type {Node[]} */
  let shown = [];
  /** @type {(() => void)[]} */
  let hooks = [];

  /** @param {Element} parent @param {Node[]} before @param {Node[]} after @returns {void} */
  function patchChildren(parent, before, after) {
    const [old, wanted] = [byIdentity(before), byIdentity(after)];
    old.forEach((node, identity) => wanted.has(identity) || node.element.remove());
    let next = parent.firstChild;
    wanted.forEach((node, identity) => {
      patch(node, old.get(identity), parent);
      if (node.element === next) next = node.element.nextSibling;
      else parent.insertBefore(node.element, next);
    });
  }

  /** @param {Node} node @param {Node | undefined} old @param {Element} parent @returns {void} */
  function patch(node, old, parent) {
    const [tag, ...classes] = node.selector.split(".");
    const { props } = node;
    const element = (node.element = old?.element ?? create(tag, parent));
    if (!tag) return void (old?.props.text === props.text || (element.data = props.text));
    setAttribute(element, "class", [...classes, props.class].filter(Boolean).join(" ") || false);
    for (const name of Object.keys({ ...old?.props, ...props })) {
      const value = props[name];
      if (name.startsWith("on")) element[name] = (/** @type {Event} */ event) => void (value?.(event), afterEvent());
      else if (!NOT_ATTRIBUTES.includes(name) && value !== old?.props[name]) setAttribute(element, name, value);
    }
    // The content security policy forbids the style attribute, but not this.
    Object.entries(props.vars ?? {}).forEach(([name, value]) => element.style.setProperty(`--${name}`, value));
    if (node.children.length || old?.children.length) patchChildren(element, old?.children ?? [], node.children);
    if (!old && props.created) hooks.push(() => props.created(element));
    if (props.drawn) hooks.push(() => props.drawn(element));
  }

  return (content) => {
    const before = shown;
    [shown, hooks] = [flatten(content), []];
    patchChildren(root, before, shown);
    hooks.forEach((hook) => hook());
  };
}

/** A node is the same as an earlier one with its selector and key, or else its place among those.
 * @param {Node[]} nodes @returns {Map<string, Node>} */
function byIdentity(nodes) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return new Map(nodes.map((node) => {
    const kind = `${node.selector} ${node.props.key ?? ""}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return [`${kind} ${counts.get(kind)}`, node];
  }));
}

/** @param {string} tag @param {Element} parent @returns {Element | Text} */
function create(tag, parent) {
  if (!tag) return document.createTextNode("");
  return tag === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {Element} element @param {string} name @param {unknown} value @returns {void} */
function setAttribute(element, name, value) {
  const isWord = name.startsWith("aria-") && typeof value === "boolean";
  const text = value === true && !isWord ? "" : String(value);
  if (!isWord && (value === false || value === null || value === undefined)) element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}
