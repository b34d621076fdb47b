/** Renders every pasted React snippet with no DOM, into rendered.json. */
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const components = import.meta.glob('./pasted/react/*.tsx', { eager: true, import: 'default' });
const rendered = Object.entries(components).map(([file, Component]) => [
  path.basename(file, '.tsx'),
  renderToString(createElement(Component)),
]);
writeFileSync('rendered.json', JSON.stringify(Object.fromEntries(rendered)));
