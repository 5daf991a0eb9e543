// Keeps the leaderboard live, and turns its pages. Names only ever become text nodes.

/**
 * @typedef {{name: string, verdict: string, score: number | null, time_s: number | null, style: number}} Row
 * @typedef {{name: string, gif: string}} Run
 * @typedef {{ranked_by: string, score_name: string, closed: boolean, waiting: number, address: string | null,
 *   rows: Row[], recent: Run[]}} Board
 */

const PAGE_MS = 8000;
const RUN_MS = 6000;
const RUNS_BEFORE_HURRYING = 5;
const MOST_ROWS = 18;
const MOST_COLUMNS = 2;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const picture = /** @type {HTMLImageElement} */ (find("#latest img"));
// A phone scrolls instead.
const isProjector = matchMedia("(min-width: 50rem)");
const opened = performance.now();

/** @param {Board} board @param {number} first @param {number} count */
function table({ rows, score_name }, first, count) {
  const element = document.createElement("table");
  const isShown = [true, true, score_name !== "", true, rows.some((row) => row.style > 0)];
  /** @param {HTMLTableSectionElement} section @param {string} tag @param {(string | number)[]} texts */
  const addRow = (section, tag, texts) => {
    const row = section.insertRow();
    texts.forEach((text, column) => {
      const cell = document.createElement(tag);
      if (isShown[column]) row.append(cell);
      Object.assign(cell, { textContent: String(text), className: column === 1 ? "name" : "number" });
    });
    return row;
  };
  addRow(element.createTHead(), "th", ["#", "name", score_name, "time", "style"]);
  const body = element.createTBody();
  rows.slice(first, first + count).forEach(({ name, verdict, score, time_s, style }, index) => {
    if (time_s === null) addRow(body, "td", ["", name, "", verdict, style]).className = "muted";
    else
      addRow(body, "td", [first + index + 1, name, score?.toFixed(2) ?? "", `${time_s.toFixed(3)} s`, style]);
  });
  return element;
}

/** Returns which page of how many is on show. @param {Board} board */
function showRows(board) {
  const total = Math.max(1, board.rows.length);
  const height = isProjector.matches ? MOST_ROWS : total;
  const pages = Math.ceil(total / (height * MOST_COLUMNS));
  const page = Math.floor((performance.now() - opened) / PAGE_MS) % pages;
  const firsts = Array.from({ length: MOST_COLUMNS }, (_, column) => (page * MOST_COLUMNS + column) * height);
  find("#tables").replaceChildren(
    ...firsts.filter((first) => first < total).map((first) => table(board, first, height)),
  );
  find("#tables").classList.toggle("split", total > height);
  for (const cell of document.querySelectorAll("td.name"))
    cell.classList.toggle("long", cell.scrollWidth > cell.clientWidth);
  return pages > 1 ? `Page ${page + 1} of ${pages}.` : "";
}

/** @param {Board} board */
function describe({ rows, ranked_by, closed, waiting }) {
  const judging = `${waiting} ${waiting === 1 ? "entry is" : "entries are"} still being judged.`;
  const ranking = rows.length > 0 ? `Ranked by ${ranked_by}.` : "No results yet.";
  if (closed) return waiting > 0 ? `Not final: ${judging} ${ranking}` : `Final results. ${ranking}`;
  return waiting > 0 ? `${ranking} ${judging}` : ranking;
}

/** @param {Board} board */
function showInvitation({ closed, address }) {
  const code = /** @type {HTMLImageElement} */ (find("#invitation img"));
  code.hidden = closed || address === null;
  const source = `/qr.svg?${encodeURIComponent(address ?? "")}`;
  const hasFailed = code.complete && code.naturalWidth === 0;
  if (!code.hidden && (code.getAttribute("src") !== source || hasFailed)) code.src = source;
  const invitation = address
    ? `Enter at ${address.replace(/^http:\/\/|\/$/g, "")}`
    : "The room cannot connect. Join its network, and start the server with --host 0.0.0.0.";
  find("#invitation p").textContent = closed ? "Submissions are closed." : invitation;
}

/** @type {Set<string> | undefined} */
let seen;
let shownSince = -Infinity;

/** Each new run gets its turn, in the order of judging. @param {Run[]} recent */
function showRun(recent) {
  const known = (seen ??= new Set(recent.slice(0, -1).map((run) => run.gif)));
  const current = recent.find((run) => run.gif === picture.getAttribute("src"));
  const unseen = recent.filter((run) => !known.has(run.gif));
  const turn = unseen.length > RUNS_BEFORE_HURRYING ? RUN_MS / 2 : RUN_MS;
  const isDue = !current || performance.now() - shownSince > turn;
  const run = (isDue ? unseen[0] : undefined) ?? current ?? recent.at(-1);
  find("#latest").hidden = !run;
  if (!run) return;
  known.add(run.gif);
  find("#latest h2").textContent = `Latest: ${run.name}`;
  if (run !== current) shownSince = performance.now();
  // Setting the same address again restarts the animation, or tries a failed one again.
  if (run !== current || picture.hidden) picture.src = run.gif;
}

for (const outcome of ["load", "error"]) {
  picture.addEventListener(outcome, () => {
    picture.hidden = outcome === "error";
    find("#latest p").hidden = !picture.hidden;
  });
}

async function refresh() {
  try {
    /** @type {Board} */
    const board = await (await fetch("/api/board", { signal: AbortSignal.timeout(4000) })).json();
    find("#state").textContent = `${describe(board)} ${showRows(board)}`;
    find("#state").classList.toggle("unsettled", board.closed && board.waiting > 0);
    showInvitation(board);
    showRun(board.recent);
    find("#trouble").hidden = true;
  } catch {
    find("#trouble").hidden = false;
  }
  setTimeout(refresh, 2000);
}

refresh();
