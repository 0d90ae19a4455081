// The launcher and the panel. The server joins these files in one function, after `config`.

const host = el("faqdesk-chat");
const phone = matchMedia("(max-width: 520px), (max-height: 480px)");
let queue = Promise.resolve();
let awaited = 0;

const input = el("input", {
  type: "text",
  role: "combobox",
  dir: "auto",
  autocomplete: "off",
  enterkeyhint: "send",
  placeholder: words.ask,
  "aria-label": words.ask,
  "aria-autocomplete": "list",
  "aria-controls": "matches",
  "aria-expanded": false,
  keydown: onInputKey,
  input: () => notice.replaceChildren(),
});
const typeahead = createTypeahead(input, submit);
const notice = el("p", { class: "notice", role: "alert" });
const log = el("div", { role: "log", "aria-live": "polite", "aria-label": words.conversation });
const waiting = el("div", { class: "waiting", role: "status" });
const scroller = el("div", { class: "scroller", tabindex: 0, role: "group", "aria-labelledby": "title" }, log, waiting);
const launcher = iconButton("launcher", words.open, "chat", () => open(true));
launcher.setAttribute("aria-haspopup", "dialog");
const panel = el(
  "dialog",
  { "aria-labelledby": "title", keydown: onPanelKey, close: onClosed },
  el(
    "div",
    { class: "head" },
    el("span", { class: "badge" }, icon("chat")),
    el("div", { class: "names" }, el("h2", { id: "title" }, config.title), el("p", {}, words.subtitle)),
    iconButton("restart", words.restart, "restart", restart),
    iconButton("close", words.close, "close", () => panel.close()),
  ),
  scroller,
  el(
    "div",
    { class: "foot" },
    typeahead.list,
    notice,
    el("div", { class: "box" }, input, iconButton("send", words.send, "send", () => submit(input.value))),
  ),
);

// Safari ends a composition before its last keydown, and marks that key with code 229 alone.
const isComposing = (event) => event.isComposing || event.keyCode === 229;

function onInputKey(event) {
  if (isComposing(event)) return;
  if (typeahead.takeKey(event.key)) event.preventDefault();
  else if (event.key === "Enter") submit(input.value);
}

function onPanelKey(event) {
  if (event.key === "Escape" && !event.defaultPrevented && !isComposing(event)) panel.close();
}

function open(byVisitor) {
  const focused = document.activeElement;
  // On a phone the panel covers the page, so the page must be out of the keyboard's reach.
  if (phone.matches) panel.showModal();
  else panel.show();
  launcher.hidden = true;
  chat.open = true;
  saveChat();
  scroller.scrollTop = scroller.scrollHeight;
  if (byVisitor) takeFocus();
  else {
    host.shadowRoot.activeElement?.blur();
    focused?.focus({ preventScroll: true });
  }
}

function onClosed() {
  launcher.hidden = false;
  launcher.focus();
  chat.open = false;
  saveChat();
}

function takeFocus() {
  // On a touch screen, focus in the box would raise the keyboard over the answer.
  (matchMedia("(pointer: coarse)").matches ? scroller : input).focus();
}

function restart() {
  chat = { ...emptyChat(), open: true };
  queue = Promise.resolve();
  saveChat();
  drawChat();
  takeFocus();
}

function drawChat() {
  const buttons = chat.entries.length ? [] : config.starters.map((title) => ({ title }));
  const greeting = botRow({ content: config.greeting, buttons }, press);
  greeting.classList.add("greeting");
  log.replaceChildren(greeting);
  setAwaited(0);
  for (const entry of chat.entries) {
    const row = log.appendChild(entry.content ? botRow(entry, press) : visitorRow(entry));
    if (entry.failure) offerRetry(entry, row);
  }
}

function setAwaited(count) {
  if (!count) waiting.replaceChildren();
  else if (!awaited) waiting.append(el("i"), el("i"), el("i"), unseen(words.waiting));
  awaited = count;
}

function submit(typed) {
  const text = typed.trim();
  if (!text) return;
  if ([...text].length > config.maxLength) {
    notice.textContent = words.tooLong.replace("{limit}", config.maxLength);
    return;
  }
  // Focus leaves and returns, so that an unfinished syllable cannot come back into the empty box.
  input.blur();
  input.value = "";
  input.focus();
  typeahead.close();
  send({ text, id: newId() });
}

function press({ title, button }) {
  takeFocus();
  send({ text: title, button, id: newId() });
}

/** An element of the page with `data-faqdesk` opens the chat, and asks the question that it holds. */
function onPageClick(event) {
  const text = event.target.closest?.("[data-faqdesk]")?.dataset.faqdesk.trim();
  if (text === undefined) return;
  event.preventDefault();
  if (panel.open) takeFocus();
  else open(true);
  if (text) send({ text, id: newId() });
}

function send(entry) {
  const owner = chat;
  log.querySelector(".greeting .choices")?.remove();
  const row = log.appendChild(visitorRow(entry));
  // Stored as failed until the reply is in, in case the page is left before then.
  entry.failure = { error: "offline" };
  owner.entries.push(entry);
  saveChat();
  setAwaited(awaited + 1);
  scroller.scrollTop = scroller.scrollHeight;

  // One at a time, so that the bot hears the messages in the order typed.
  queue = queue.then(async () => {
    let messages = [];
    try {
      messages = await deliver(entry, owner);
      delete entry.failure;
    } catch (failure) {
      entry.failure = { error: failure?.error, message: failure?.message };
      if (failure?.error === "origin_not_allowed") console.error(`faqdesk: ${failure.message}`);
    }
    if (owner !== chat) return;
    setAwaited(awaited - 1);
    if (entry.failure) offerRetry(entry, row);
    messages.forEach(receive);
    saveChat();
    // A long answer is read from its start, with the question in view.
    scroller.scrollTop = row.offsetTop - 12;
  });
}

function receive({ content, buttons, answer, custom }) {
  if (custom) host.dispatchEvent(new CustomEvent("faqdesk:custom", { detail: custom, bubbles: true }));
  const entry = { content, buttons, answer };
  chat.entries.push(entry);
  log.append(botRow(entry, press));
}

function offerRetry(entry, row) {
  row.append(
    problem(entry.failure, () => {
      takeFocus();
      row.remove();
      chat.entries.splice(chat.entries.indexOf(entry), 1);
      // Unless the bot said that it failed, it may have acted: the same id gets the same reply.
      const failed = entry.failure.error === "bot_failed";
      send({ ...entry, id: failed ? newId() : entry.id, retry: !failed });
    }),
  );
}

function fitAboveKeyboard() {
  // A phone's keyboard covers the page without making it smaller.
  const { height, offsetTop, scale } = visualViewport;
  panel.style.setProperty("--height", scale === 1 ? `${height}px` : "100%");
  panel.style.setProperty("--top", scale === 1 ? `${offsetTop}px` : "0");
}

function followTheme(frame) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => frame.classList.toggle("dark", config.theme === "auto" ? dark.matches : config.theme === "dark");
  dark.onchange();
}

function mount() {
  if (document.querySelector("faqdesk-chat")) return;
  const root = host.attachShadow({ mode: "open" });
  // Unlike a <style> element, a constructed sheet needs no 'unsafe-inline'.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(config.css);
  root.adoptedStyleSheets = [sheet];
  followTheme(root.appendChild(el("div", { class: "faqdesk", lang: config.language }, launcher, panel)));
  // The page sees these as typed outside any field, and would fire its own shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }
  fitAboveKeyboard();
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fitAboveKeyboard);
  document.addEventListener("click", onPageClick);
  // Going back, the browser revives this page as it was, though the chat went on in another.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    chat = { ...loadChat(), open: panel.open };
    queue = Promise.resolve();
    drawChat();
    scroller.scrollTop = scroller.scrollHeight;
  });
  drawChat();
  document.body.append(host);
  if (chat.open && !phone.matches) open(false);
}

if (document.body) mount();
else document.addEventListener("DOMContentLoaded", mount);
