import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { h } from '../copy/markup.ts';
import { parts } from '../kit/shared/all-parts.ts';
import { partExample, type PartDescription } from '../kit/shared/description.ts';
import { docsAddress } from '../manual/addresses.ts';
import { liveExample } from '../stage/live-example.ts';

const mostZoom = 2.4;

/** Parts differ tenfold in size, so each is enlarged until it fills its tile. */
const fitter = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const part = target.firstElementChild as HTMLElement;
    if (!target.isConnected) fitter.unobserve(target);
    else if (part.offsetWidth > 0) {
      const zoom = Math.min(
        contentRect.width / part.offsetWidth,
        contentRect.height / part.offsetHeight,
        mostZoom,
      );
      part.style.setProperty('zoom', zoom.toFixed(2));
    }
  }
});

function tile(part: PartDescription): TemplateResult {
  const [state] = part.states;
  const example = partExample(part, {
    ...state,
    around: (markup) => h('div', { style: 'display: grid' }, markup),
  });
  // Once the fonts are in, the part has been drawn and has its final size.
  const fit = (box?: Element): void => void (box && document.fonts.ready.then(() => fitter.observe(box)));
  return html`<div class="card">
    <dt-panel class="tile" inert>
      <div ${ref(fit)}><div>${liveExample(example)}</div></div>
    </dt-panel>
    <h3><a href=${docsAddress(`kit-${part.title.toLowerCase()}`)}>${part.title}</a></h3>
  </div>`;
}

/** The panel needs no tile of its own: it is what every tile is made of. */
export function partIndex(): TemplateResult {
  return html`<div class="part-index">${parts.filter(({ tag }) => tag !== 'dt-panel').map(tile)}</div>`;
}
