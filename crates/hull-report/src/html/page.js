"use strict";
// The page is complete without this script, which filters and colours. It never parses text as markup.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);

function filter() {
  const wanted = byId("search").value.trim().toLowerCase();
  const path = byId("path")?.value;
  const verdicts = all(".chip[aria-pressed=true]").map((chip) => chip.value);
  const rows = all("#matrix tbody tr");
  const verdictOf = (row) => (path ? row.querySelector(`[data-path="${path}"]`) : row).dataset.verdict;
  const isNamed = (element) => element.dataset.name.toLowerCase().includes(wanted);
  const chosen = new Set(rows.filter((row) => verdicts.includes(verdictOf(row))).map((row) => row.dataset.name));

  for (const element of all("[data-name]")) {
    element.hidden = !isNamed(element) || (verdicts.length > 0 && !chosen.has(element.dataset.name));
  }
  for (const group of all("[data-group]")) group.hidden = !group.querySelector("[data-name]:not([hidden])");
  for (const cell of all("[data-path]")) cell.hidden = Boolean(path) && cell.dataset.path !== path;
  for (const chip of all(".chip")) {
    const alike = rows.filter((row) => verdictOf(row) === chip.value);
    chip.querySelector("b").textContent = alike.filter(isNamed).length;
    chip.hidden = alike.length === 0 && !verdicts.includes(chip.value);
  }
  const shown = rows.filter((row) => !row.hidden).length;
  byId("shown").value = shown < rows.length ? `${shown} of ${rows.length} shown` : "";
  byId("nothing").hidden = shown > 0;
}

for (const control of all("#search, #path")) control.addEventListener("input", filter);
for (const chip of all(".chip")) {
  chip.addEventListener("click", () => {
    chip.setAttribute("aria-pressed", chip.getAttribute("aria-pressed") !== "true");
    filter();
  });
}

function unfold(hash) {
  for (let at = byId(hash.slice(1)); at; at = at.parentElement) if (at.matches("details")) at.open = true;
}
unfold(location.hash);
document.addEventListener("click", ({ target }) => unfold(target.closest("a")?.hash ?? ""));

const KEYWORDS =
  "assembly|break|case|class|code|constructor|continue|contract|data|default|else|enum|for|forall|function|if|impl|" +
  "import|instance|leave|let|match|object|payable|public|return|returns|switch|trait|type|while|with";
const TOKEN = new RegExp(
  String.raw`(?<comment>//.*|/\*.*?\*/)|(?<literal>"(?:[^"\\]|\\.)*"|\b\d\w*)|(?<keyword>\b(?:${KEYWORDS})\b)`,
  "g",
);

function colour(text) {
  const pieces = document.createDocumentFragment();
  let end = 0;
  for (const match of text.data.matchAll(TOKEN)) {
    const token = document.createElement("span");
    token.className = Object.keys(match.groups).find((kind) => match.groups[kind]);
    token.textContent = match[0];
    pieces.append(text.data.slice(end, match.index), token);
    end = match.index + match[0].length;
  }
  pieces.append(text.data.slice(end));
  text.replaceWith(pieces);
}

// A listing is coloured when its card is first open, so a page of many files loads at once.
function colourOpenListings() {
  for (const listing of all(".card[open] .source:not(.coloured)")) {
    listing.classList.add("coloured");
    const nodes = all(".code, .code mark", listing).flatMap((element) => [...element.childNodes]);
    nodes.filter((node) => node.nodeType === Node.TEXT_NODE).forEach(colour);
  }
}
colourOpenListings();
document.addEventListener("toggle", colourOpenListings, { capture: true });
