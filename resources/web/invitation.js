// What an address with a table's code asks of the page, and what this device remembers.

const FILLER = /[\s\p{Cf}\p{Pd}\u2212\u2043\u2500\u30fc\ufe00-\ufe0f]/gu;

/** Null, unless the query names a table. `settled` means that there is nothing to ask. */
export function readInvitation(query, keysText) {
  const values = new URLSearchParams(query);
  // As `read_code` in deckhand/link/address.py reads it.
  const code = (values.get("table") ?? "").normalize("NFKC").replace(FILLER, "").toUpperCase();
  if (!/^[A-Z]{4}$/.test(code)) return null;
  const { name, face, tickets } = parse(keysText);
  const isForThisTable = (ticket) => String(ticket?.address).endsWith(`table=${code}`);
  return {
    code,
    name: typeof name === "string" ? name : "",
    face,
    settled: values.get("as") === "table" || (Array.isArray(tickets) && tickets.some(isForThisTable)),
  };
}

function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
