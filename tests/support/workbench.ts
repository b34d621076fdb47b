/** Puts parts on the page, and takes them off again when the test ends. */
import { onTestFinished, vi } from 'vitest';
import { commands } from 'vitest/browser';
import '../../kit/index.ts';
import '../../tokens/generated/tokens.css';
import type { Media } from './commands.ts';
import type { Point } from './device-commands.ts';

// A font that arrived in mid-test would move what the test has measured.
await Promise.all([...document.fonts].map((font) => font.load()));

export async function frames(count = 2) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

let isServerDrawn = false;

/** From now on in this file, `place` has a server draw the parts first. */
export function drawOnServer() {
  isServerDrawn = true;
}

export async function place(markup: string) {
  const root = document.createElement('div');
  root.style.cssText = 'width: fit-content; padding: 12px';
  if (isServerDrawn) root.setHTMLUnsafe(await commands.renderOnServer(markup));
  else root.innerHTML = markup;
  document.body.append(root);
  onTestFinished(() => root.remove());
  await frames();
  const all = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag) => [...root.querySelectorAll(tag)];
  const one = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, index = 0) => {
    const found = all(tag)[index];
    if (!found) throw new Error(`There is no <${tag}> number ${index}.`);
    return found;
  };
  return { root, all, one };
}

/** The element that has this CSS part. */
export function partOf(host: Element, name: string) {
  const found = host.shadowRoot?.querySelector<HTMLElement>(`[part~='${name}']`);
  if (!found) throw new Error(`<${host.localName}> has no part "${name}".`);
  return found;
}

/** A point in an element's box, as fractions of its width and height. */
export function pointIn(element: Element, across = 0.5, down = 0.5): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width * across, y: top + height * down };
}

export function click(element: Element) {
  return commands.mouse(pointIn(element), 'down', 'up');
}

/** A list that fills with the types of these events as they reach the target. */
export function record(target: EventTarget, ...types: string[]) {
  const seen: string[] = [];
  for (const type of types) target.addEventListener(type, () => seen.push(type));
  return seen;
}

export function recordWarnings() {
  const messages: string[] = [];
  const spy = vi.spyOn(console, 'warn').mockImplementation((message: string) => {
    if (!message.includes('lit.dev/msg/dev-mode')) messages.push(message);
  });
  onTestFinished(() => spy.mockRestore());
  return messages;
}

export function entriesOf(form: HTMLFormElement, submitter?: HTMLElement | null) {
  return [...new FormData(form, submitter)].map(([name, value]) => `${name}=${value as string}`);
}

/** Stops `setInterval` for this test, so that `vi.advanceTimersToNextTimer` steps it. */
export function stepIntervals() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

export async function emulate(media: Media) {
  onTestFinished(() =>
    commands.emulateMedia({
      reducedMotion: 'no-preference',
      forcedColors: 'none',
      contrast: 'no-preference',
    }),
  );
  await commands.emulateMedia(media);
}
