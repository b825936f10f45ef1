// This is the site's top main.js. Only a page from before releases had folders asks for it: one that
// a browser has kept too long, or that an upload has yet to replace.

const RETRY_MS = 3000;

async function forward() {
  const response = await fetch(location.href, { cache: "reload" }).catch(() => null);
  const page = await response?.text().catch(() => "");
  if (page?.includes("<base ")) location.reload();
  else setTimeout(forward, RETRY_MS);
}

document.getElementById("message").textContent = "Waiting for the new version…";
forward();
