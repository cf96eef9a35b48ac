// Marks where an island is in a page, with its props, and adds the script that hydrates it.

import { type ComponentType, createContext, Fragment, h, options, type VNode } from "preact";
import { useContext } from "preact/hooks";

const InsideIsland = createContext(false);
const wrappers = new Map<unknown, ComponentType>();

export function markIslands(
  islands: Record<string, { default: ComponentType }>,
  scripts: Record<string, string>,
): void {
  if (wrappers.size === 0) {
    const earlier = options.vnode;
    options.vnode = (vnode: VNode) => {
      vnode.type = wrappers.get(vnode.type) ?? vnode.type;
      earlier?.(vnode);
    };
  }
  for (const [name, { default: Island }] of Object.entries(islands)) {
    wrappers.set(Island, (props) => {
      const nested = useContext(InsideIsland);
      const island = Object.assign(h(Fragment, props), { type: Island });
      // One island within another is hydrated with it.
      if (nested) return island;
      const marker = { "data-island": name, "data-props": JSON.stringify(props) };
      return h(Fragment, null, [
        h("div", marker, h(InsideIsland.Provider, { value: true }, island)),
        h("script", { type: "module", src: scripts[name] }),
      ]);
    });
  }
}

/** The source of the script that hydrates an island. */
export function bootScript(name: string, path: string): string {
  return `
    import { h, hydrate } from "preact";
    import Island from "./${path}";
    for (const root of document.querySelectorAll("[data-island=${name}]")) {
      hydrate(h(Island, JSON.parse(root.dataset.props)), root);
    }`;
}
