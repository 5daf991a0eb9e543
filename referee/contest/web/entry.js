// Keeps a waiting entry's place up to date, and reloads when there is more to show.

const page = /** @type {HTMLElement} */ (document.getElementById("entry")).dataset;
const summary = /** @type {HTMLElement} */ (document.getElementById("summary"));

async function refresh() {
  try {
    /** @type {{status: string, message: string, has_gif: boolean}} */
    const entry = await (await fetch(`/api/submissions/${page.id}`)).json();
    if (entry.status === "judged" || (entry.has_gif && page.gif === "false")) return location.reload();
    summary.textContent = entry.message;
  } catch {
    summary.textContent = "The server is not answering. Your entry is safe.";
  }
  setTimeout(refresh, 700);
}

if (page.status !== "judged") setTimeout(refresh, 300);
