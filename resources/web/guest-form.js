// Asks a guest for a name and a face, while the game loads behind it.

import { canDraw, composed, letter } from "./lettering.js";

// Room for the longest label at double size.
const WIDE_KEY = 170;
// As many characters as the warning has room for.
const NAMED = 4;

/** Resolves to `{ name, face, role }`. */
export function askGuest({ code, name, face }) {
  const form = document.getElementById("guest");
  const field = form.elements.name;
  const faces = [...form.elements.face];
  const prompt = document.getElementById("guest-prompt");
  const over = new AbortController();

  field.value = tidy(name, field.maxLength);
  const remembered = Number.isInteger(face) && faces[face];
  (remembered || faces[Math.floor(Math.random() * faces.length)]).checked = true;
  document.body.classList.add("asking");
  [...document.getElementById("guest-code").children].forEach((card, at) => write(card, code[at]));
  for (const each of form.querySelectorAll("[data-lettered]")) write(each, each.textContent.trim());
  warnOfMissingGlyphs(field);
  keepAboveKeyboard(document.getElementById("cover"), over.signal);
  // On a phone the keyboard would cover the form before it has been seen.
  if (!document.body.classList.contains("touch")) field.focus();

  return new Promise((resolve) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const role = event.submitter?.value ?? "player";
      const name = tidy(field.value, field.maxLength);
      if (!name && role !== "table") {
        field.value = "";
        field.ariaInvalid = "true";
        write(prompt, "Type a name first");
        return field.focus();
      }
      document.activeElement?.blur();
      document.body.classList.remove("asking");
      over.abort();
      resolve({ name, face: faces.findIndex((each) => each.checked), role });
    });
  });
}

/** As `check_name` in deckhand/words.py wants it. Phone keyboards can overrun `maxlength`. */
function tidy(name, length) {
  const printable = composed(name).replace(/\p{C}/gu, "").replace(/\s+/g, " ");
  return [...printable.trim()].slice(0, length).join("").trim();
}

/** Names, in the browser's own font, what the game's cannot draw. The name may still be used. */
function warnOfMissingGlyphs(field) {
  const warning = Object.assign(document.createElement("span"), { id: "guest-warning" });
  const [culprits, words] = ["bdi", "span"].map((tag) => document.createElement(tag));
  warning.setAttribute("role", "status");
  warning.append(culprits, words);
  field.parentElement.append(warning);
  const check = () => {
    const missing = [...tidy(field.value, field.maxLength)].filter((each) => !canDraw(each));
    const named = [...new Set(missing)];
    warning.classList.toggle("shown", named.length > 0);
    culprits.textContent = named.slice(0, NAMED).join("") + (named.length > NAMED ? "…" : "");
    letter(words, "will show as ▯", Infinity, Infinity, 1.5);
  };
  field.addEventListener("input", check);
  check();
}

function write(element, text) {
  const small = element.dataset.lettered === "small";
  // A coarse display has no size between the font's own and double, so there double may do.
  const doubled = !small || (devicePixelRatio < 2 && element.clientWidth >= WIDE_KEY);
  letter(element, text, Infinity, Infinity, doubled ? 2 : 1.5);
}

/** A phone's keyboard covers the page without making it any smaller. */
function keepAboveKeyboard(cover, signal) {
  const seen = window.visualViewport;
  const fit = () => {
    cover.style.top = `${seen.offsetTop}px`;
    cover.style.height = `${seen.height}px`;
  };
  for (const kind of ["resize", "scroll"]) seen?.addEventListener(kind, fit, { signal });
  signal.addEventListener("abort", () => cover.removeAttribute("style"));
}
