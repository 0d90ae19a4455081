// Builds elements without parsing any HTML, so the widget also runs under Trusted Types.

const words = config.words;

function el(tag, props = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

const ICONS = {
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8 9h8M8 12.5h5",
  close: "M6 6l12 12M18 6L6 18",
  restart: "M4.5 13a7.6 7.6 0 1 0 2-6.3L4 9.3M4 4.5v5h5",
  send: "M12 19V5M6 11l6-6 6 6",
  thumb: "M8 11v9H4v-9zM8 11l3.5-7c1.8 0 2.7 1.3 2.3 3l-.6 3H18a2 2 0 0 1 2 2.4l-1.2 6A2 2 0 0 1 16.8 20H8",
};

function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

function iconButton(className, label, name, click) {
  const props = { type: "button", class: className, "aria-label": label, title: label, click };
  return el("button", props, icon(name));
}

const TAGS = "p br hr em strong s code pre blockquote ul ol li table thead tbody tr th td".split(" ");
// A relative address means the page's own site. The server has checked these; storage has not.
const isSafe = (address) => !/^(?!(https?|mailto|tel):)[^/?#]*:/i.test(address);

/** Draw one node of an answer's tree. */
function draw(node) {
  if (typeof node === "string") return node;
  const { tag, attrs } = node;
  const children = node.children.map(draw);
  if (tag === "a" && isSafe(attrs.href)) {
    return el("a", { href: attrs.href, target: "_blank", rel: "noopener noreferrer" }, ...children);
  }
  if (tag === "img" && isSafe(attrs.src)) {
    return el("img", { referrerpolicy: "no-referrer", loading: "lazy", src: attrs.src, alt: attrs.alt });
  }
  const drawn = el(TAGS.includes(tag) ? tag : "span", attrs.value ? { value: attrs.value } : {}, ...children);
  // A wide table scrolls sideways, which the keyboard must be able to do too.
  return tag === "table" ? el("div", { class: "wide", tabindex: 0 }, drawn) : drawn;
}
