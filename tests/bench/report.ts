import type { Bench } from './bench.ts';
import type { Cost } from './cost.ts';

export interface Target {
  text: string;
  holds: boolean;
}

export interface Line {
  name: string;
  /** By column heading. */
  figures: Record<string, string | number>;
  target?: Target;
}

export interface Row {
  title: string;
  measure(bench: Bench): Promise<Line[]>;
}

export function atMost(figure: number, limit: number, unit = ''): Target {
  return { text: `at most ${show(limit)}${unit}`, holds: figure <= limit };
}

export function atLeast(figure: number, limit: number, unit = ''): Target {
  return { text: `at least ${show(limit)}${unit}`, holds: figure >= limit };
}

/** Whole numbers as they are, and others to three significant figures, which is already more than repeats. */
export function show(figure: number): string {
  return figure.toLocaleString('en-GB', Number.isInteger(figure) ? {} : { maximumSignificantDigits: 3 });
}

export function times(ratio: number): string {
  return `${show(ratio)}x`;
}

export function total({ main, raster, compositor }: Cost): number {
  return main + raster + compositor;
}

/** A cost, and its ratio to `base` on all threads, beside the main thread's alone. */
export function beside(cost: Cost, base: Cost): Line['figures'] {
  return { ...cost, 'main alone': times(cost.main / base.main), ratio: times(total(cost) / total(base)) };
}

export function formatTable(lines: Line[]): string {
  const headings = [...new Set(lines.flatMap(({ figures }) => Object.keys(figures)))];
  const cell = (figure: string | number = '') => (typeof figure === 'number' ? show(figure) : figure);
  const table = [
    ['', ...headings],
    ...lines.map(({ name, figures }) => [name, ...headings.map((heading) => cell(figures[heading]))]),
  ];
  const width = (column: number) => Math.max(...table.map((cells) => cells[column]!.length));
  return table
    .map((cells, row) => {
      const target = lines[row - 1]?.target;
      const verdict = target ? `${target.holds ? 'holds' : 'MISSED'}: ${target.text}` : '';
      const padded = cells.map((text, at) => (at === 0 ? text.padEnd(width(at)) : text.padStart(width(at))));
      return ['', ...padded, verdict].join('  ').trimEnd();
    })
    .join('\n');
}
