/** Collects what a run finds, and saves the pictures that the report shows. */
import fs from 'node:fs';
import path from 'node:path';
import { compare, type Difference } from './compare.ts';
import { pictureName, type Look } from './plan.ts';
import type { Story } from './site.ts';

export type Verdict = 'same' | 'changed' | 'new' | 'removed' | 'error';

export interface Finding {
  story: Story;
  look: Look;
  verdict: Verdict;
  /** What went wrong, or why there is nothing to compare with. */
  note?: string;
  difference?: Omit<Difference, 'image'>;
  /** Paths from the report. */
  images: { before?: string; after?: string; difference?: string };
}

export class Findings {
  readonly all: Finding[] = [];
  readonly #folder: string;

  /** Empties `folder`, so that no earlier report can be taken for this run's. */
  constructor(folder: string) {
    this.#folder = folder;
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(path.join(folder, 'pictures'), { recursive: true });
  }

  add(story: Story, look: Look, before: Buffer | undefined, after: Buffer | undefined, note?: string): void {
    const found = before && after && compare(before, after);
    if (before && after && !found) return void this.all.push({ story, look, verdict: 'same', images: {} });

    const save = (kind: string, image: Buffer | undefined): string | undefined => {
      const file = `pictures/${kind}.${pictureName(story, look)}`;
      if (image) fs.writeFileSync(path.join(this.#folder, file), image);
      return image && file;
    };
    this.all.push({
      story,
      look,
      note,
      verdict: found ? 'changed' : after ? 'new' : 'removed',
      difference: found && { pixels: found.pixels, depth: found.depth, box: found.box, size: found.size },
      images: {
        before: save('before', before),
        after: save('after', after),
        difference: save('difference', found?.image),
      },
    });
  }

  addError(story: Story, look: Look, note: string): void {
    this.all.push({ story, look, verdict: 'error', note, images: {} });
  }
}

export function countOf(findings: readonly Finding[], verdict: Verdict): number {
  return findings.filter((finding) => finding.verdict === verdict).length;
}

export function exitCodeOf(findings: readonly Finding[]): 0 | 1 | 2 {
  if (countOf(findings, 'error') > 0) return 2;
  return countOf(findings, 'same') === findings.length ? 0 : 1;
}

export function groupBy(
  findings: readonly Finding[],
  key: (finding: Finding) => string,
): Map<string, Finding[]> {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const group = groups.get(key(finding)) ?? [];
    groups.set(key(finding), group);
    group.push(finding);
  }
  return groups;
}

/** Such as "3 changed, 1 new". */
export function tally(findings: readonly Finding[]): string {
  const counts = (['error', 'changed', 'new', 'removed'] as const).flatMap((verdict) => {
    const count = countOf(findings, verdict);
    return count > 0 ? `${count} ${verdict === 'error' ? 'failed' : verdict}` : [];
  });
  return counts.join(', ') || 'no change';
}
