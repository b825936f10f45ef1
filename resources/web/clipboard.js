// Text for the player to paste elsewhere.

export class Copier {
  /** "waiting", "copied" or "refused", for the last text. */
  outcome = "refused";

  async copy(text) {
    this.outcome = "waiting";
    try {
      await navigator.clipboard.writeText(text);
      this.outcome = "copied";
    } catch {
      // A page served over plain HTTP, as a host's is, has no navigator.clipboard.
      this.outcome = copyByCommand(text) ? "copied" : "refused";
    }
  }
}

function copyByCommand(text) {
  let taken = false;
  function supply(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    taken = true;
  }
  document.addEventListener("copy", supply);
  const allowed = document.execCommand?.("copy");
  document.removeEventListener("copy", supply);
  return Boolean(allowed) && taken;
}
