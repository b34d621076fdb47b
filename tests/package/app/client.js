/** Shows the pasted snippets that the address names, each in a section: `?flavour=vue&id=knob&id=key`. */
import { createElement, StrictMode, useEffect } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createApp } from 'vue';

const snippets = import.meta.glob('./pasted/*/*');
const load = (file) => snippets[`./pasted/${file}`]();

/** Resolves to React's root once the component's effects have run. */
function startReact(Component, start) {
  return new Promise((resolve) => {
    function App() {
      useEffect(() => resolve(() => root.unmount()), []);
      return createElement(Component);
    }
    const root = start(createElement(StrictMode, null, createElement(App)));
  });
}

/** Each resolves to a function that takes the snippet down again. */
const flavours = {
  async javascript(id, section) {
    await load(`javascript/${id}.js`);
    section.append(document.querySelector(`dt-${id}`));
    return () => section.replaceChildren();
  },
  async lit(id, section) {
    const { tag } = await load(`lit/${id}.js`);
    await section.appendChild(document.createElement(tag)).updateComplete;
    return () => section.replaceChildren();
  },
  async react(id, section) {
    return startReact((await load(`react/${id}.tsx`)).default, (tree) => {
      const root = createRoot(section);
      root.render(tree);
      return root;
    });
  },
  async hydrated(id, section) {
    const { default: Component } = await load(`react/${id}.tsx`);
    // The worst case: the elements have upgraded and drawn before React looks at them.
    await new Promise(requestAnimationFrame);
    return startReact(Component, (tree) => hydrateRoot(section, tree));
  },
  async vue(id, section) {
    const app = createApp((await load(`vue/${id}.vue`)).default);
    app.mount(section);
    return () => app.unmount();
  },
};

async function showAll(query) {
  const stops = [];
  for (const id of query.getAll('id')) {
    const section =
      document.querySelector(`section[data-id="${id}"]`) ??
      document.body.appendChild(document.createElement('section'));
    section.dataset.id = id;
    stops.push(await flavours[query.get('flavour')](id, section));
  }
  window.unmount = () => stops.forEach((stop) => stop());
}

window.shown = showAll(new URLSearchParams(location.search));
