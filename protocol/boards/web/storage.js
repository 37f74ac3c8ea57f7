// What every page must know of the browser's storage.

/**
 * Chromium may give a page from a file an empty storage that keeps nothing, if the page asks before the browser has
 * taken note of it. Any answer from the browser shows that it has.
 */
export const storageReady = Promise.allSettled([navigator.storage?.persisted()]);
