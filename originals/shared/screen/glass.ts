import { DtVfd } from '../../../kit/parts/vfd/vfd.ts';

/** Makes an element of a class, or of whichever class another bundle on the page registered first under its tag. */
export function create<Made extends HTMLElement>(tag: string, Class: new () => Made): Made {
  return new ((customElements.get(tag) as (new () => Made) | undefined) ?? Class)();
}

export function behindGlass(panel: HTMLElement): HTMLElement {
  const glass = create('dt-vfd', DtVfd);
  panel.style.height = panel.style.width = '100%';
  glass.append(panel);
  return glass;
}
