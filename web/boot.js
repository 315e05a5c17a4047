// A classic script, because a module would not even start when the page is opened from disk.

/** @param {"from-disk" | "cannot-run"} reason */
function explain(reason) {
  for (const id of ["trouble", reason]) document.getElementById(id)?.removeAttribute("hidden");
}

async function boot() {
  const fragment = location.hash.slice(1);
  const link = new URLSearchParams(fragment.includes("=") ? fragment : location.search);
  const name = link.get("embed") === "1" ? "embed" : "page";
  /** @type {typeof import("../dist/page.js") | typeof import("../dist/embed.js")} */
  const module = await import(`../${name}.js`);
  await module.default();
  module.mount();
}

if (location.protocol === "file:") {
  explain("from-disk");
} else {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) explain("cannot-run");
  });
  boot().catch((error) => {
    console.error(error);
    explain("cannot-run");
  });
}
