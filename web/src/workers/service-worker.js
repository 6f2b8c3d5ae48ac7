// Serves the site offline. A version has its own folder and cache, so no page mixes two of them. A
// new one is fetched in the background, and takes over once every tab of the old one is closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "{{folder}}";
const FILES = "{{files}}".split(" ");
/** Other sites may share the host, and so the list of caches. */
const PREFIX = `sharkling ${worker.registration.scope} `;

const openCache = () => caches.open(PREFIX + FOLDER);

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  const isThisVersion = (await page.clone().text()).includes(FOLDER);
  if (!isThisVersion) throw new Error("the site is being updated");
  const cache = await openCache();
  await cache.addAll(FILES);
  await cache.put("./", page);
}

async function activate() {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== PREFIX + FOLDER;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  return (await (await openCache()).match(url, { ignoreVary: true })) ?? fetch(request);
}

/** @param {string} url */
async function keep(url) {
  const cache = await openCache();
  if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
