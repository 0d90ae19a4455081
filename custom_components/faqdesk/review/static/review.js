// Keys for the inbox, local times, and a training's progress. Every page works without these.
"use strict";

const groups = [...document.querySelectorAll(".group")];
let current;

function choose(group) {
  current?.classList.remove("current");
  current = group;
  current.classList.add("current");
}

function move(steps) {
  const next = groups[groups.indexOf(current) + steps];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

function press(event) {
  const isTyping = event.target.matches("input:not([type=checkbox]), textarea");
  if (isTyping && event.key === "Escape") current?.focus();
  // A key that is held down must not decide one group after another.
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "j" || key === "k") return move(key === "j" ? 1 : -1);
  const selector = `[data-key="${CSS.escape(key)}"]`;
  const control = current?.querySelector(selector) ?? document.querySelector(`.toast ${selector}`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
}

for (const group of groups) group.addEventListener("focusin", () => choose(group));
if (groups.length) {
  // After a decision, the next group has taken the place of the decided one.
  const place = Number(location.hash.match(/^#group-(\d+)$/)?.[1]) || 1;
  choose(groups[Math.min(place, groups.length) - 1]);
  current.focus({ preventScroll: place === 1 });
  if (place === 1) addEventListener("load", () => scrollTo(0, 0));
}
if (groups.length || document.querySelector(".toast [data-key]")) {
  document.addEventListener("keydown", press);
}

// A second click while the page loads would send the form twice.
document.addEventListener("submit", (event) => {
  if (document.body.classList.contains("sending")) event.preventDefault();
  document.body.classList.add("sending");
  setTimeout(() => document.body.classList.remove("sending"), 10_000);
});
addEventListener("pageshow", () => document.body.classList.remove("sending"));

for (const time of document.querySelectorAll("time")) {
  const date = new Date(time.dateTime);
  if (isNaN(date)) continue;
  time.textContent = date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

async function followTraining() {
  const reply = await fetch("publish").catch(() => null);
  if (reply?.ok) {
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const busy = page.querySelector("[data-busy]");
    if (!busy) return location.assign("publish");
    document.querySelector("[data-busy] label").textContent = busy.querySelector("label").textContent;
    document.querySelector("progress").value = busy.querySelector("progress").value;
  }
  setTimeout(followTraining, 2000);
}
if (document.querySelector("[data-busy]")) followTraining();
