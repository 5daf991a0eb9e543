// Sorts the table by the column whose heading is clicked.

const body = /** @type {HTMLTableSectionElement} */ (document.querySelector("tbody"));
const headings = [...document.querySelectorAll("th")];
const collator = new Intl.Collator(undefined, { numeric: true });

headings.forEach((heading, column) => {
  /** @param {HTMLTableRowElement} row */
  const textOf = (row) => row.cells[column].textContent ?? "";
  /** @param {string} a @param {string} b */
  const compare = (a, b) => (heading.matches(".number") ? Number(a) - Number(b) : collator.compare(a, b));
  heading.onclick = () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    body.append(...[...body.rows].sort((a, b) => sign * compare(textOf(a), textOf(b))));
  };
});
