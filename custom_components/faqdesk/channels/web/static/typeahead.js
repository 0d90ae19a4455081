// The list of matching questions over the text box: an ARIA combobox.

function createTypeahead(input, pick) {
  const list = el("ul", { id: "matches", role: "listbox", "aria-label": words.matches, hidden: "" });
  let active = -1;
  let timer;
  let latest = 0;

  function highlight(index) {
    active = index;
    [...list.children].forEach((item, at) => item.setAttribute("aria-selected", at === index));
    if (index < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `match-${index}`);
  }

  function show(questions) {
    const option = (question, at) =>
      el("li", { id: `match-${at}`, role: "option", lang: config.contentLanguage, click: () => pick(question) }, question);
    list.replaceChildren(...questions.map(option));
    list.hidden = !questions.length;
    input.setAttribute("aria-expanded", !list.hidden);
    highlight(-1);
  }

  function close() {
    clearTimeout(timer);
    latest++;
    show([]);
  }

  async function lookUp(text, turn) {
    const { questions } = await post("typeahead", { text }).catch(() => ({ questions: [] }));
    if (turn === latest) show(questions);
  }

  input.addEventListener("input", () => {
    const text = input.value.trim();
    if (text.length < 2 || text.length > config.maxLength) return close();
    clearTimeout(timer);
    highlight(-1);
    timer = setTimeout(lookUp, 150, text, ++latest);
  });
  input.addEventListener("blur", close);
  // Without this, the box loses focus and the list closes before the click lands.
  list.addEventListener("mousedown", (event) => event.preventDefault());

  /** Act on a key, and tell whether it was the list's. */
  function takeKey(key) {
    if (list.hidden) return false;
    const count = list.children.length;
    if (key === "ArrowDown") highlight((active + 1) % count);
    else if (key === "ArrowUp") highlight((active < 1 ? count : active) - 1);
    else if (key === "Escape") close();
    else if (key === "Enter" && active >= 0) pick(list.children[active].textContent);
    else return false;
    return true;
  }

  return { list, close, takeKey };
}
