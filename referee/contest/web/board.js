// Keeps the leaderboard live. Names only ever become text nodes.

/**
 * @typedef {{name: string, verdict: string, time_s: number | null, style: number}} Row
 * @typedef {{ranking: string, closed: boolean, rows: Row[], latest: {name: string, gif: string} | null}} Board
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {Row} row @param {number} index */
function tableRow({ name, verdict, time_s, style }, index) {
  const row = document.createElement("tr");
  const texts =
    time_s === null ? ["", name, verdict, style] : [index + 1, name, `${time_s.toFixed(3)} s`, style];
  texts.forEach((text, column) => {
    Object.assign(row.insertCell(), { textContent: String(text), className: column === 1 ? "" : "number" });
  });
  row.classList.toggle("muted", time_s === null);
  return row;
}

/** @param {Board} board */
function show({ ranking, closed, rows, latest }) {
  const state = rows.length > 0 ? `Ranked by ${ranking}.` : "No entries yet.";
  find("#state").textContent = `${state} ${closed ? "Submissions are closed." : `Enter at ${location.host}`}`;
  find("tbody").replaceChildren(...rows.map(tableRow));
  find("#latest").hidden = latest === null;
  if (latest === null) return;
  find("#latest h2").textContent = `Latest: ${latest.name}`;
  // Setting the same address again would restart the animation.
  if (find("#latest img").getAttribute("src") !== latest.gif)
    find("#latest img").setAttribute("src", latest.gif);
}

async function refresh() {
  try {
    show(await (await fetch("/api/board")).json());
  } catch {
    find("#state").textContent = "The server is not answering. Still trying.";
  }
  setTimeout(refresh, 2000);
}

refresh();
