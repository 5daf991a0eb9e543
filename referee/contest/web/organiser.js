// The organiser's desk. Each field is saved by itself as it changes. Entrants' text only ever becomes text nodes.

/**
 * @typedef {{number: number, id: string, verdict: string, figures: string, rank: number | null, style: number,
 *   hidden: boolean}} Entry
 * @typedef {{name: string, hidden: boolean, entries: Entry[]}} Name
 * @typedef {{closed: boolean, by_style: boolean, ranked_by: string, waiting: number, names: Name[]}} Contest
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const base = find(".desk").dataset.base;
/** @param {string} path @param {RequestInit} [options] */
async function ask(path, options) {
  const answer = await fetch(base + path, { ...options, signal: AbortSignal.timeout(5000) });
  if (!answer.ok) throw new Error(answer.statusText);
  return answer;
}

/** @type {Name[]} */
let names = [];
let chosen = 0;
/** Changes that the server has not confirmed, by path and field. @type {Map<string, string>} */
const unsaved = new Map();
let changes = 0;
let isSaving = false;
/** While points are being typed: what they were, and what this tab last saved. @type {{before: number, saved: number} | undefined} */
let edit;

const allEntries = () => names.flatMap((owner) => owner.entries.map((entry) => ({ owner, entry })));

/** @param {string} text @param {boolean} isGood */
function report(text, isGood) {
  Object.assign(find("#saved"), { textContent: text, className: isGood ? "settled" : "unsettled" });
}

/** One at a time, so that an older value never lands after a newer one. */
async function saveAll() {
  if (isSaving || unsaved.size === 0) return;
  isSaving = true;
  try {
    while (unsaved.size > 0) {
      const [[place, value]] = unsaved;
      const [path, field] = place.split(" ");
      await ask(path, { method: "POST", body: new URLSearchParams({ [field]: value }) });
      if (unsaved.get(place) === value) unsaved.delete(place);
      changes++;
    }
    report("Saved", true);
    load();
  } catch {
    report("Not saved yet: the server is not answering. Still trying.", false);
  }
  isSaving = false;
}

/** @param {string} path @param {string} field @param {string} value */
function save(path, field, value) {
  unsaved.set(`${path} ${field}`, value);
  changes++;
  report("Saving…", true);
  saveAll();
}

/** @param {Entry} entry */
function entryButton({ number, verdict, figures, rank, style, hidden }) {
  const parts = [`${number}: ${figures || verdict}`, `style ${style}`];
  if (rank !== null) parts.push(`★ counts, rank ${rank}`);
  if (hidden) parts.push("hidden");
  const button = Object.assign(document.createElement("button"), {
    id: `entry-${number}`,
    textContent: parts.join(" · "),
  });
  button.classList.toggle("muted", rank === null);
  button.ariaCurrent = String(number === chosen);
  button.onclick = () => choose(number);
  return button;
}

let listed = "";

function showList() {
  // Replacing a button would lose a click that has begun on it.
  const state = JSON.stringify([names, chosen]);
  if (state === listed) return;
  listed = state;
  const groups = names.flatMap(({ name, hidden, entries }) => [
    Object.assign(document.createElement("h2"), { textContent: hidden ? `${name} (hidden)` : name }),
    ...entries.map(entryButton),
  ]);
  find("#names").replaceChildren(...(groups.length > 0 ? groups : ["No entries yet."]));
}

/** @param {boolean} isNew Whether the entry was chosen just now. Otherwise what is being typed stays. */
function showDetail(isNew) {
  const all = allEntries();
  const place = all.findIndex(({ entry }) => entry.number === chosen);
  const { owner, entry } = all[place];
  find("#detail").hidden = false;
  find("#detail h2").textContent = `${owner.name}, entry ${entry.number}: ${entry.verdict} ${entry.figures}`;
  const wasChangedElsewhere = edit?.saved !== entry.style;
  if (isNew || wasChangedElsewhere) edit = undefined;
  if (!edit) find("#style").value = String(entry.style);
  if (!edit) find("#refused").textContent = "";
  find("#hidden").checked = entry.hidden;
  find("#name-hidden").checked = owner.hidden;
  find("#run").setAttribute("href", `/entries/${entry.id}`);
  find("#previous").disabled = place === 0;
  find("#next").disabled = place === all.length - 1;
}

/** @param {number} number */
async function choose(number) {
  chosen = number;
  showList();
  showDetail(true);
  find(`#entry-${number}`).scrollIntoView({ block: "nearest" });
  find("#source").textContent = "";
  const source = await ask(`/entries/${number}/source`).then(
    (answer) => answer.text(),
    () => "The source did not load. Choose the entry again.",
  );
  if (chosen === number) find("#source").textContent = source;
}

/** @param {number} steps */
function step(steps) {
  const all = allEntries();
  const target = all[all.findIndex(({ entry }) => entry.number === chosen) + steps];
  if (target) choose(target.entry.number);
  find("#style").focus();
  find("#style").select();
}

async function load() {
  const changesBefore = changes;
  try {
    /** @type {Contest} */
    const contest = await (await ask("/entries.json")).json();
    if (changes !== changesBefore || unsaved.size > 0) return; // It may be older than what is on show.
    names = contest.names;
    find("#closed").checked = contest.closed;
    find("#by-style").checked = contest.by_style;
    find("#state").textContent = `Ranked by ${contest.ranked_by}. ${contest.waiting} waiting to be judged.`;
    showList();
    if (chosen > 0) showDetail(false);
    else if (names.length > 0) choose(names[0].entries[0].number);
  } catch {
    find("#state").textContent = "The server is not answering. Still trying.";
  }
}

/** @param {string} selector */
const answerOf = (selector) => (find(selector).checked ? "yes" : "no");
find("#closed").onchange = () => save("/settings", "closed", answerOf("#closed"));
find("#by-style").onchange = () => save("/settings", "ranking", find("#by-style").checked ? "style" : "time");
find("#hidden").onchange = () => save(`/entries/${chosen}`, "hidden", answerOf("#hidden"));
find("#name-hidden").onchange = () => save(`/entries/${chosen}`, "name_hidden", answerOf("#name-hidden"));
find("#style").onblur = () => (edit = undefined);
find("#style").onwheel = () => find("#style").blur(); // Or scrolling would change the points.
find("#style").oninput = () => {
  const entry = allEntries().find((each) => each.entry.number === chosen)?.entry;
  if (!entry) return;
  edit ??= { before: entry.style, saved: entry.style };
  // On the way to 1500, 150 has been saved already, and must be taken back.
  const isValid = find("#style").checkValidity();
  const points = isValid ? find("#style").valueAsNumber : edit.before;
  if (isValid || points !== edit.saved) save(`/entries/${chosen}`, "style", String(points));
  entry.style = edit.saved = points;
  find("#refused").textContent = isValid
    ? ""
    : `Points are a whole number from 0 to 1000, so it keeps ${points}.`;
};
find("#style").onkeydown = (event) => {
  if (event.key === "Enter" && find("#style").reportValidity()) step(1);
};
find("#previous").onclick = () => step(-1);
find("#next").onclick = () => step(1);
window.onbeforeunload = (event) => {
  if (unsaved.size > 0) event.preventDefault();
};

load();
setInterval(() => (unsaved.size > 0 ? saveAll() : load()), 1500);
