// What an address with a table's code asks of the page, and what this device remembers.

/** Null, unless the query names a table. `settled` means that there is nothing to ask. */
export function readInvitation(query, keysText) {
  const values = new URLSearchParams(query);
  if (!/^[a-z]{4}$/i.test(values.get("table") ?? "")) return null;
  const code = values.get("table").toUpperCase();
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
