import React, { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useStorybookState } from 'storybook/manager-api';
import { copyNoticeMilliseconds, copyText } from '../../stories/copy/clipboard.ts';
import { fileSources, type FileSource } from '../../stories/copy/install.ts';
import type { Flavour } from '../../stories/copy/snippets.ts';
import { colour } from '../../stories/manual/highlight.ts';
import type { CopyMessage } from './channel.ts';

// Kept outside React, because a story is often drawn before its panel is opened.
const messages = new Map<string, CopyMessage>();
const listeners = new Set<() => void>();

export function receiveCopy(message: CopyMessage): void {
  messages.set(message.storyId, message);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function useCopy(): CopyMessage | undefined {
  const { storyId } = useStorybookState();
  return useSyncExternalStore(subscribe, () => messages.get(storyId));
}

function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [notice, setNotice] = useState<string>();
  useEffect(() => {
    const timer = notice ? setTimeout(() => setNotice(undefined), copyNoticeMilliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  const copy = async (): Promise<void> => setNotice((await copyText(text)) ? 'Copied' : 'Copy refused');
  return (
    <button type="button" className="detent-copy" aria-live="polite" onClick={copy}>
      {notice ?? label}
    </button>
  );
}

const waiting = <p className="detent-waiting">Waiting for the story.</p>;

export function CodePanel(): ReactElement {
  const [flavour, setFlavour] = useState<Flavour>('html');
  const [files, setFiles] = useState<FileSource>('installed');
  const snippets = useCopy()?.snippets[files] ?? [];
  const shown = snippets.find((snippet) => snippet.flavour === flavour) ?? snippets[0];
  if (!shown) return waiting;
  return (
    <div className="detent-panel">
      <div className="detent-bar">
        <div role="group" aria-label="Framework" className="detent-choices">
          {snippets.map((snippet) => (
            <button
              key={snippet.flavour}
              type="button"
              aria-pressed={snippet === shown}
              onClick={() => setFlavour(snippet.flavour)}
            >
              {snippet.label}
            </button>
          ))}
        </div>
        {shown.flavour === 'html' && (
          <label>
            Files from
            <select value={files} onChange={(event) => setFiles(event.target.value as FileSource)}>
              {Object.entries(fileSources).map(([source, label]) => (
                <option key={source} value={source}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <CopyButton text={shown.code} label="Copy code" />
      </div>
      <pre className="listing" tabIndex={0}>
        <code dangerouslySetInnerHTML={{ __html: colour(shown.code, shown.language) }} />
      </pre>
    </div>
  );
}

export function PromptPanel(): ReactElement {
  const prompt = useCopy()?.prompt;
  if (!prompt) return waiting;
  return (
    <div className="detent-panel">
      <div className="detent-bar">
        <span>Paste this into a coding assistant. It follows the controls and the toolbar.</span>
        <CopyButton text={prompt} label="Copy prompt" />
      </div>
      <pre className="listing" tabIndex={0}>
        {prompt}
      </pre>
    </div>
  );
}
