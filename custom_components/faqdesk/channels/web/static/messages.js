// One entry of the chat as elements: a bubble, with its buttons, thumbs or error.

const unseen = (text) => el("span", { class: "unseen" }, `${text} `);

function bubble(speaker, children) {
  const content = el("div", { lang: config.contentLanguage, dir: "auto" }, ...children);
  return el("div", { class: "bubble" }, unseen(speaker), content);
}

function choices(buttons, press) {
  const choice = (button) => el("button", { type: "button", click: () => press(button) }, button.title);
  return el("div", { class: "choices", lang: config.contentLanguage }, ...buttons.map(choice));
}

function thumbs(entry) {
  const note = el("span", { role: "status" });
  const buttons = {
    up: iconButton("up", words.helpful, "thumb", () => rate("up")),
    down: iconButton("down", words.unhelpful, "thumb", () => rate("down")),
  };
  const mark = () => {
    for (const [rating, button] of Object.entries(buttons)) {
      button.setAttribute("aria-pressed", entry.rating === rating);
    }
  };

  async function rate(rating) {
    if (entry.rating === rating) return;
    try {
      await post("feedback", { token: chat.token, answer: entry.answer, rating });
      entry.rating = rating;
      note.textContent = words.thanks;
      saveChat();
      mark();
    } catch {
      note.textContent = words.unrated;
    }
  }

  mark();
  return el("div", { class: "thumbs" }, buttons.up, buttons.down, note);
}

function botRow(entry, press) {
  const row = el("div", { class: "row bot" });
  if (entry.content.length) row.append(bubble(words.bot, entry.content.map(draw)));
  if (entry.answer) row.append(thumbs(entry));
  if (entry.buttons.length) row.append(choices(entry.buttons, press));
  return row;
}

const visitorRow = (entry) => el("div", { class: "row visitor" }, bubble(words.you, [entry.text]));

function problem({ error, message }, retry) {
  // The remedy for an unlisted origin is meant for the site's developer, and is in English.
  const known = { offline: words.offline, too_many_requests: words.tooFast };
  const reason =
    error === "origin_not_allowed"
      ? el("span", { lang: "en" }, message)
      : el("span", {}, known[error] ?? words.failed);
  const button = el("button", { type: "button", click: retry }, words.retry);
  return el("div", { class: "problem" }, reason, " ", button);
}
