// Keeps an entry's place in the queue and its rank up to date, and reloads when there is more to show.

const page = /** @type {HTMLElement} */ (document.getElementById("entry")).dataset;
const standing = /** @type {HTMLElement} */ (document.getElementById("standing"));
const summary = document.getElementById("summary");
const isJudged = page.status === "judged";

async function refresh() {
  try {
    const answer = await fetch(`/api/submissions/${page.id}`, { signal: AbortSignal.timeout(5000) });
    /** @type {{status: string, message: string, standing: string, has_gif: boolean}} */
    const entry = await answer.json();
    const hasMore = entry.status === "judged" || (entry.has_gif && page.gif === "false");
    if (hasMore && !isJudged) return location.reload();
    if (summary) summary.textContent = entry.message;
    standing.textContent = entry.standing;
  } catch {
    standing.textContent = "The server is not answering. Your entry is safe.";
  }
  setTimeout(refresh, isJudged ? 5000 : 700);
}

setTimeout(refresh, isJudged ? 2000 : 300);
