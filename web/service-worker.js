// Keeps one whole release for playing offline. A release's files lie in a folder of its own and
// never change, so only the page is asked for afresh, and it names the release that it needs.

const RELEASE = $RELEASE_JSON;
const ROOT = registration.scope;
const FAMILY = `count-dawn ${ROOT} `; // Other copies of the game may share this host's caches.
const CACHE = FAMILY + RELEASE.release;
const PATIENCE_MS = 4000; // On a worse connection than this, the kept release starts instead.

async function keepRelease() {
  const page = await fetch(`${ROOT}index.html`, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(RELEASE.release)) throw new Error("the site has another release");
  const cache = await caches.open(CACHE);
  const sizes = { ...RELEASE.first, ...RELEASE.later };
  await Promise.all(Object.entries(sizes).map(async ([path, size]) => {
    const response = await fetch(ROOT + path);
    const body = await response.blob();
    if (!response.ok || body.size !== size) throw new Error(`${path} did not arrive whole`);
    await cache.put(ROOT + path, new Response(body));
  }));
  // Last, and as a new response: a host may have redirected, which a kept page must not have.
  await cache.put(ROOT, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

const kept = (url) => caches.match(url, { cacheName: CACHE });

async function newestPage(request) {
  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  return answer && answer.status < 400 ? answer : (await kept(ROOT)) ?? fresh;
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [ROOT, `${ROOT}index.html`].includes(url)) {
    event.respondWith(newestPage(request));
  } else if (url.startsWith(`${ROOT}${RELEASE.release}/`)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
