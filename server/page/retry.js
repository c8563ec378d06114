// While servers of two releases answer, a file may be asked of the one that lacks it. The page then
// loads again, and keeps in its cache what it has got.

addEventListener("error", function retry({ target }) {
  const isStylesheet = target instanceof HTMLLinkElement && target.rel === "stylesheet";
  if (!isStylesheet && !(target instanceof HTMLScriptElement)) return;
  removeEventListener("error", retry, true);
  setTimeout(() => location.reload(), 1000 + 1000 * Math.random());
}, true);
