import { place } from './workbench.ts';

export const stylesheet = '<link rel="stylesheet" href="/tokens/generated/tokens.css?direct">';

/** A page of its own, 390 px wide, in which the kit is not loaded until `loadKit` is called. */
export async function openFrame(markup = '') {
  const { one } = await place(
    '<iframe style="width: 390px; height: 860px; border: 0; display: block"></iframe>',
  );
  const frame = one('iframe');
  frame.srcdoc = `<!doctype html>${stylesheet}${markup}`;
  await new Promise((loaded) => frame.addEventListener('load', loaded));
  const inner = frame.contentDocument!;
  await Promise.all([...inner.fonts].map((font) => font.load()));
  const loadKit = async () => {
    const script = Object.assign(inner.createElement('script'), { type: 'module', src: '/kit/index.ts' });
    await new Promise((loaded) => inner.head.appendChild(script).addEventListener('load', loaded));
  };
  return { frame, inner, loadKit };
}
