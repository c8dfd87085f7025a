// The reader's own copy of the original listing: taking it in, keeping it, and saving the book with it.

import { ask } from "./engine.js";
import { buttons, bytesOf, chooseFile, download, field, make, one, report } from "./dom.js";

const STORE = "logo-tetris listing";

export const original = make("original");
/** Empty for our edition. */
let listing = "";

/** Writes the book again around a listing. */
function showListing(/** @type {string} */ text) {
  const page = new DOMParser().parseFromString(ask(["listing"], text).html, "text/html");
  listing = text;
  one("#book").replaceWith(one("#book", page));
  one("[data-do=forget]", original).hidden = !text;
  document.dispatchEvent(new Event("rewritten"));
}

/** Returns whether the browser allowed it. */
function keep() {
  try {
    if (listing) localStorage.setItem(STORE, listing);
    else localStorage.removeItem(STORE);
    return true;
  } catch {
    return false;
  }
}

/** Shows the listing that this copy of the book was saved with, or else the one that this device has kept. */
export function recallListing() {
  let text = JSON.parse(document.getElementById("saved-listing")?.textContent ?? '""');
  try {
    text ||= localStorage.getItem(STORE);
  } catch {
    // This browser has no storage, so there is no saved listing.
  }
  if (text) showListing(text);
}

/** @param {File | string} article */
export function importArticle(article) {
  return report(original, async () => {
    const answer = await (typeof article === "string"
      ? ask(["import", original.dataset.pasted ?? ""], article)
      : ask(["import", article.name], await bytesOf(article)));
    showListing(answer.listing);
    return keep() ? answer.note : `${answer.note}\n${original.dataset.unkept}`;
  });
}

function wholeBook() {
  const saved = `<script id="saved-listing" type="application/json">${JSON.stringify(listing).replaceAll("<", "\\u003c")}</${"script"}>`;
  const engine = [...document.querySelectorAll(".engine")].map((part) => part.outerHTML);
  return ask(["listing"], listing).html.replace("</body>", () => [saved, ...engine, "</body>"].join("\n"));
}

buttons(original, {
  paste: () => importArticle(field("textarea", original).value),
  import: () => chooseFile(importArticle),
  copy: (button) => download(button, wholeBook()),
  forget: () =>
    report(original, () => {
      showListing("");
      keep();
      one("textarea", original).focus();
    }),
});
