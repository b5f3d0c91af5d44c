// The text is in the page, a span for each token. `data` has a value for each token, in order.
// Whatever comes from the text is only ever set as text, never as markup.
const $ = (selector) => document.querySelector(selector);
const data = JSON.parse($("#data").textContent);
const main = $("main");
const tokens = [...main.querySelectorAll("p > span")];
const rows = [...main.querySelectorAll("p")];
const sections = [...main.children];
const lang = $("#word").dataset.language;

const PAGE = 25;
const CONTEXT = 4;
const MARKS = ["unclear", "restored", "lost", "erased"];
const SVG = "http://www.w3.org/2000/svg";

let current = -1;
let highlighted = [];

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => filled(document.createElementNS(SVG, tag), attributes, children);

const textOf = (at) => tokens[at].textContent;
const isWord = (at) => tokens[at] !== undefined && !tokens[at].matches(".aside, .label");
const sectionOf = (at) => tokens[at].closest("section");
const citation = (at) => `${sectionOf(at).dataset.name} ${tokens[at].parentNode.dataset.ref}`.trim();
const range = (start, end) => Array.from({ length: Math.max(end - start, 0) }, (_, step) => start + step);

function occurrences(at) {
  const found = [];
  data.headword.forEach((headword, place) => headword === data.headword[at] && found.push(place));
  return found;
}

function sentenceOf(at) {
  const next = data.sentences.findIndex((start) => start > at);
  return [data.sentences[next - 1], data.sentences[next]];
}

const headOf = (at) => (data.head?.[at] > 0 ? sentenceOf(at)[0] + data.head[at] - 1 : -1);

function showWord(at) {
  const [headword, gloss] = data.headwords[data.headword[at]];
  const marks = MARKS.filter((mark) => tokens[at].matches(`.${mark}, :has(.${mark})`));
  if (tokens[at].classList.contains("guess")) marks.push("the lemma is a guess");
  const role = data.head?.[at] >= 0 && data.relations[data.relation[at]][1];
  const head = headOf(at);
  $("#word").replaceChildren(
    html("h2", { lang }, headword),
    html("p", { class: "gloss" }, gloss),
    html("p", {}, html("b", { lang }, textOf(at)), `: ${data.parses[data.parse[at]]}`),
    html("p", {}, html("small", {}, [citation(at), role].filter(Boolean).join(" · "),
      head >= 0 && ", depends on ", head >= 0 && html("span", { lang }, textOf(head)))),
    html("p", {}, ...marks.map((mark) => html("span", { class: "badge" }, mark))),
  );
}

// Few fonts have the metrical breve, and all have its twin.
const legible = (pattern) => pattern.replaceAll("⏑", "∪");

function showScansion(at) {
  const verse = data.verses[rows.indexOf(tokens[at].parentNode)];
  $("#scansion").hidden = !verse;
  if (!verse) return;
  const [caption, pattern = "", syllables = "", caesura] = verse;
  const sounds = syllables.split("|");
  let place = 0;
  const syllable = (mark) => {
    const kind = place === caesura ? "syllable caesura" : "syllable";
    return html("span", { class: kind, "data-mark": mark }, sounds[place++]);
  };
  const feet = legible(pattern).split("|").map((foot) => html("span", { class: "foot", lang }, ...[...foot].map(syllable)));
  $("#scansion summary").textContent = data.captions[caption];
  $("#scansion > div").replaceChildren(...feet);
}

// A word to a line, with the arcs on the left, so that a long sentence fits a narrow screen.
function showTree(at) {
  $("#tree").hidden = !(data.head?.[at] >= 0);
  if ($("#tree").hidden) return;
  const [start, end] = sentenceOf(at);
  const top = Math.max(...data.level.slice(start, end));
  const [line, storey] = [24, Math.min(13, 170 / (top + 1))];
  const edge = storey * top + 14;
  const y = (place) => (place - start + 0.5) * line;
  const drawing = svg("svg", { width: "100%", height: (end - start) * line, role: "img", "aria-label": "Dependency tree" });
  for (const place of range(start, end)) {
    const head = start + data.head[place] - 1;
    const [left, turn] = [edge - 6 - storey * data.level[place], place > head ? 5 : -5];
    const arc = data.head[place] > 0
      ? `M${edge} ${y(head) + turn * 0.8}H${left + 5}q-5 0 -5 ${turn}V${y(place) - turn}q0 ${turn} 5 ${turn}`
      : `M0 ${y(place)}`;
    const [code, words] = data.relations[data.relation[place]];
    drawing.append(svg("g", { "data-at": place, class: place === at ? "selected" : "" },
      svg("title", {}, code),
      svg("path", { d: `${arc}H${edge}m-5 -3l5 3l-5 3` }),
      svg("text", { x: edge + 6, y: y(place) + 5, lang }, textOf(place),
        svg("tspan", { class: "relation", dx: 8 }, words))));
  }
  const frame = $("#tree > div");
  frame.replaceChildren(drawing);
  frame.scrollTop = y(at) - frame.clientHeight / 2;
}

function inContext(at) {
  const near = (place) => tokens[place]?.parentNode === tokens[at].parentNode;
  const spaced = (place) => (tokens[place].previousSibling?.nodeType === Node.TEXT_NODE ? " " : "");
  const words = (start, end) => range(start, end).filter(near).map((place) => spaced(place) + textOf(place)).join("");
  const line = html("span", { lang },
    words(at - CONTEXT, at) + spaced(at), html("mark", {}, textOf(at)), words(at + 1, at + 1 + CONTEXT));
  const state = at === current ? { "aria-current": "true" } : {};
  return html("a", { href: `#w${at}`, "data-at": at, ...state }, html("small", {}, citation(at)), line);
}

function showOccurrences(all, first) {
  const pager = (label, to) => {
    const button = html("button", {}, label);
    button.onclick = () => {
      showOccurrences(all, to);
      $("#occurrences a").focus();
    };
    return button;
  };
  $("#occurrences summary").textContent = all.length > 1 ? `${all.length.toLocaleString("en")} occurrences` : "Only here";
  $("#occurrences > div").replaceChildren(html("div", {},
    first > 0 && pager("Earlier", first - PAGE),
    ...all.slice(first, first + PAGE).map(inContext),
    first + PAGE < all.length && pager("Later", first + PAGE)));
}

function clear() {
  for (const token of highlighted) token.classList.remove("kin", "head", "selected");
  tokens[current]?.removeAttribute("tabindex");
}

function showPanel(open) {
  document.body.classList.toggle("reading", open);
  $("#entry").hidden = !open;
  $("#help").hidden = open;
}

function select(at, block = "nearest") {
  if (!isWord(at)) return;
  clear();
  current = at;
  const [token, head, all] = [tokens[at], tokens[headOf(at)], occurrences(at)];
  const rank = all.indexOf(at);
  const kin = all.slice(Math.max(rank - 100, 0), rank + 100).map((place) => tokens[place]);
  for (const each of kin) each.classList.add("kin");
  head?.classList.add("head");
  token.classList.add("selected");
  highlighted = [...kin, head ?? token];
  showPanel(true);
  showWord(at);
  showScansion(at);
  showTree(at);
  showOccurrences(all, rank - (rank % PAGE));
  $("aside").scrollTop = 0;
  token.tabIndex = -1;
  token.focus({ preventScroll: true });
  token.scrollIntoView({ block });
}

function close() {
  clear();
  showPanel(false);
  main.focus({ preventScroll: true });
}

function firstWord(from, step = 1) {
  let at = from;
  while (tokens[at] && !isWord(at)) at += step;
  return at;
}

const startOf = (row) => tokens.indexOf(row.firstElementChild);
const stepWord = (step) => select(firstWord(current + step, step));

function stepRow(step) {
  const row = tokens[current].parentNode;
  const target = rows[rows.indexOf(row) + step];
  if (!target) return;
  const column = Math.min(current - startOf(row), target.children.length - 1);
  const words = range(startOf(target), startOf(target) + target.children.length).filter(isWord);
  select(words.findLast((at) => at <= startOf(target) + column) ?? words[0] ?? firstWord(startOf(target), step));
}

function stepOccurrence(step) {
  const all = occurrences(current);
  select(all.at((all.indexOf(current) + step) % all.length), "center");
}

function selectInView() {
  const below = $("header").getBoundingClientRect().bottom;
  const block = [...main.querySelectorAll("div")].find((each) => each.getBoundingClientRect().bottom > below);
  const row = [...(block?.querySelectorAll("p") ?? [])].find((each) => each.getBoundingClientRect().bottom > below + 20);
  select(firstWord(startOf(row ?? block?.lastElementChild ?? rows[0])));
}

const bare = (text) => text.normalize("NFKD").replace(/[\p{M}\s_]/gu, "").toLowerCase().replaceAll("ς", "σ");

function find(asked) {
  const key = bare(asked);
  const named = (row) => bare(row.closest("section").dataset.name);
  const row = rows.find((each) => bare(each.dataset.ref) === key)
    ?? rows.find((each) => named(each) === key)
    ?? rows.find((each) => named(each) + bare(each.dataset.ref) === key)
    ?? rows.find((each) => bare(each.dataset.ref).startsWith(`${key}.`));
  if (row) return firstWord(startOf(row));
  const exact = data.headwords.findIndex(([name]) => name === asked.normalize("NFC"));
  const loose = data.headwords.map(([name]) => bare(name) === key);
  const fits = (at) => (exact >= 0 ? data.headword[at] === exact : loose[data.headword[at]] || bare(textOf(at)) === key);
  return [...range(current + 1, tokens.length), ...range(0, current + 1)].find((at) => fits(at) && isWord(at));
}

const KEYS = {
  ArrowRight: () => stepWord(1),
  ArrowLeft: () => stepWord(-1),
  ArrowDown: () => stepRow(1),
  ArrowUp: () => stepRow(-1),
  n: () => stepOccurrence(1),
  p: () => stepOccurrence(-1),
};

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return close();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const isReading = document.body.classList.contains("reading");
  const scrolls = event.key.startsWith("Arrow") && (event.shiftKey || event.target.closest("aside"));
  if (event.key === "/") $("#find input").select(), $("#find input").focus();
  else if (isReading && KEYS[event.key] && !scrolls) KEYS[event.key]();
  else if (!isReading && ["ArrowRight", "ArrowLeft"].includes(event.key)) selectInView();
  else if (event.key === "Enter" && event.target === main) selectInView();
  else return;
  event.preventDefault();
});

main.addEventListener("click", (event) => {
  if (getSelection().isCollapsed) select(tokens.indexOf(event.target.closest("span")));
});

$("aside").addEventListener("click", (event) => {
  const place = event.target.closest("[data-at]");
  if (!place) return;
  event.preventDefault();
  const at = Number(place.dataset.at);
  if (place.matches("a")) {
    // So that the browser's Back returns from a jump.
    history.replaceState(null, "", `#w${current}`);
    history.pushState(null, "", `#w${at}`);
  }
  select(at, place.matches("a") ? "center" : "nearest");
});

$("#back").onclick = () => stepWord(-1);
$("#forward").onclick = () => stepWord(1);
$("#close").onclick = close;

if ($("#contents")) {
  $("#contents").onchange = (event) => sections[event.target.selectedIndex].scrollIntoView();
  const follow = (changes) => {
    const seen = changes.find((change) => change.isIntersecting);
    if (seen) $("#contents").selectedIndex = sections.indexOf(seen.target);
  };
  const watcher = new IntersectionObserver(follow, { rootMargin: "-15% 0px -84%" });
  for (const section of sections) watcher.observe(section);
}

const input = $("#find input");
input.oninput = () => input.setCustomValidity("");
$("#find").onsubmit = (event) => {
  event.preventDefault();
  if (!bare(input.value)) return;
  const at = find(input.value.trim());
  if (isWord(at)) return select(at, "center");
  input.setCustomValidity("No such reference or word in this text");
  input.reportValidity();
};

$("#metre")?.addEventListener("click", (event) => {
  data.verses.forEach((verse, place) => verse?.[1] && (rows[place].dataset.scan = legible(verse[1])));
  event.target.setAttribute("aria-pressed", main.classList.toggle("metre"));
  tokens[current]?.scrollIntoView({ block: "nearest" });
});

const followLink = () => /^#w\d+$/.test(location.hash) && select(Number(location.hash.slice(2)), "center");
history.scrollRestoration = location.hash ? "manual" : "auto";
addEventListener("hashchange", followLink);
followLink();
