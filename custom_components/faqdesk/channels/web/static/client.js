// Talks to the bot, and keeps the chat for as long as the tab lives.

const base = new URL(".", document.currentScript.src);
const storageKey = `faqdesk:${base}`;
const KEPT_ENTRIES = 100;

const emptyChat = () => ({ token: null, open: false, entries: [] });

function loadChat() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(storageKey));
    if (Array.isArray(stored.entries)) return stored;
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  return emptyChat();
}

let chat = loadChat();

function saveChat() {
  try {
    const entries = chat.entries.slice(-KEPT_ENTRIES);
    sessionStorage.setItem(storageKey, JSON.stringify({ ...chat, entries }));
  } catch {
    // The chat still works, until the page is left.
  }
}

/** Resolve to the route's JSON, or reject with `{error, message}`. */
async function post(route, body = {}) {
  let response, data;
  try {
    // A string body goes as text/plain, which needs no preflight. Rasa would answer that itself.
    response = await fetch(new URL(route, base), {
      method: "POST",
      body: JSON.stringify(body),
      credentials: "omit",
      signal: AbortSignal.timeout((config.timeout + 5) * 1000),
    });
    data = await response.json();
  } catch {
    throw { error: response ? "timeout" : "offline" };
  }
  if (!response.ok) throw data;
  return data;
}

/** Send what the visitor said, and resolve to the bot's messages. */
async function deliver(entry, owner, mayRenew = true) {
  owner.token ??= (await post("conversation")).token;
  saveChat();
  const { id, retry, button, text } = entry;
  try {
    const said = button ? { button } : { text };
    return (await post("message", { token: owner.token, id, retry, ...said })).messages;
  } catch (failure) {
    // The server's secret has changed. The button is void too, but its title is a question.
    if (!mayRenew || !["bad_token", "not_offered"].includes(failure.error)) throw failure;
    if (failure.error === "bad_token") owner.token = null;
    delete entry.button;
    return deliver(entry, owner, false);
  }
}

// crypto.randomUUID is missing on plain HTTP pages.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
