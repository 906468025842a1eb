/** A classic script, so that the theme in the address is set before the first paint. */

document.documentElement.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "auto";
