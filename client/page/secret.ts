// A link's secret comes after its #, which no server or proxy is sent. `takeSecret` puts it into
// the form that is marked `data-secret`, and takes it out of the address bar and the history.

export function takeSecret(signal: AbortSignal): void {
  const take = () => {
    const form = document.querySelector<HTMLFormElement>("form[data-secret]");
    const name = form?.dataset.secret;
    const secret = name && new URLSearchParams(location.hash.slice(1)).get(name);
    if (name) history.replaceState(null, "", location.pathname);
    if (!form || !secret) return;
    const field = form.elements.namedItem(name) as HTMLInputElement;
    field.value = secret;
    field.closest("label")!.hidden = true;
    if (form.hasAttribute("data-only-asks")) form.requestSubmit();
  };
  take();
  addEventListener("hashchange", take, { signal });
}
