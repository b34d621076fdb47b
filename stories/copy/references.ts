import type { ApiEntry, ElementApi } from '../facts/facts.ts';
import type { Reference } from './example.ts';

export function code(text: string | undefined): string {
  return text ? `\`${text.replace(/\s+/g, ' ')}\`` : '';
}

function typedRow(entry: ApiEntry): string[] {
  return [code(entry.name), code(entry.type), code(entry.default), entry.description];
}

function plainRow({ name, description }: ApiEntry): string[] {
  return [name ? code(name) : '(default)', description];
}

/** An element's API as tables of Markdown, without the empty ones. */
export function apiReferences(api: ElementApi): Reference[] {
  const typed = ['Type', 'Default', 'Meaning'];
  return [
    { title: 'Attributes', columns: ['Attribute', ...typed], rows: api.attributes.map(typedRow) },
    { title: 'Properties', columns: ['Property', ...typed], rows: api.properties.map(typedRow) },
    { title: 'Methods', columns: ['Method', 'Does'], rows: api.methods.map(plainRow) },
    {
      title: 'Events',
      columns: ['Event', 'Type', 'When'],
      rows: api.events.map(({ name, type = 'Event', description }) => [code(name), code(type), description]),
    },
    { title: 'Slots', columns: ['Slot', 'Holds'], rows: api.slots.map(plainRow) },
    { title: 'CSS parts', columns: ['Part', 'Is'], rows: api.cssParts.map(plainRow) },
    { title: 'CSS properties', columns: ['Property', 'Sets'], rows: api.cssProperties.map(plainRow) },
  ].filter(({ rows }) => rows.length > 0);
}

export function markdownTable({ columns, rows }: Reference): string {
  const printRow = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s*\n\s*/g, ' ')).join(' | ')} |`;
  return [columns, columns.map(() => '---'), ...rows].map(printRow).join('\n');
}
