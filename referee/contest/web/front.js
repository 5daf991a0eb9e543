// Uploads an entry, and goes to its page or says why it was refused.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const picker = /** @type {HTMLInputElement} */ (form.querySelector("[type=file]"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));

/** @returns {Promise<{id?: string, error?: string}>} */
async function upload() {
  const limit = Number(picker.dataset.limit);
  if ((picker.files?.[0].size ?? 0) > limit)
    return { error: `That file is too large: the limit is ${limit / 1024} KiB.` };
  try {
    return await (await fetch(form.action, { method: "POST", body: new FormData(form) })).json();
  } catch {
    return { error: "The upload did not arrive. If you changed the file, pick it again." };
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  button.disabled = true;
  const { id, error } = await upload();
  button.disabled = Boolean(id);
  notice.textContent = error ?? "";
  if (id) location.assign(`/entries/${id}`);
});

// The back button may bring back this page as it was left.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
