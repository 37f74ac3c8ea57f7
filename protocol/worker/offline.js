// The service worker of the folder for a static host: it keeps the board for when there is no network.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
/** Other programs may share the host, and other boards too. */
const kept = caches.open(`korol ${scope}`);
const files = ["index.html", "manifest.json", "icon.png"].map((name) => scope + name);
/** After so many milliseconds, a slow network's copy is for next time. */
const patience = 2000;

/** Unless the host has something better than an error, what is kept stays. */
async function refresh(/** @type {string} */ file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(response.statusText);
  // Some hosts redirect index.html, and a browser shows no page that says so.
  await (await kept).put(file, new Response(await response.blob(), { headers: response.headers }));
}

service.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([...files.map(refresh), service.skipWaiting()]));
});

service.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address === scope ? files[0] : address;
  if (!files.includes(file)) return;
  const refreshed = Promise.allSettled([refresh(file)]);
  event.waitUntil(refreshed);
  const answer = async () => {
    await Promise.race([refreshed, new Promise((resolve) => setTimeout(resolve, patience))]);
    return (await (await kept).match(file)) ?? fetch(event.request);
  };
  event.respondWith(answer());
});
