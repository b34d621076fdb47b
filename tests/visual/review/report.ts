/** The report: one page with no script, which opens from disk. */
import fs from 'node:fs';
import path from 'node:path';
import { countOf, groupBy, tally, type Finding } from './findings.ts';
import { pictureName, severalFinishes } from './plan.ts';

export interface ReportFacts {
  base: string;
  browserVersion: string;
  scope?: string[];
}

const columnWidth = 400;
const closeUp = { width: 400, height: 150 };

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const isNews = ({ verdict }: Finding): boolean => verdict !== 'same';
const anchorOf = ({ story, look }: Finding): string => escape(pictureName(story, look));

/** A small change is boxed in the whole picture, and shown again below it, enlarged. */
function figure(caption: string, image: string | undefined, difference: Finding['difference']): string {
  if (!image) return '';
  const whole = `<img loading="lazy" alt="${caption}" src="${escape(image)}">`;
  const zoom = difference
    ? Math.min(
        12,
        Math.floor(
          Math.min(closeUp.width / (difference.box.width + 16), closeUp.height / (difference.box.height + 8)),
        ),
      )
    : 0;
  if (!difference || zoom < 2)
    return `<figure><figcaption>${caption}</figcaption><a href="${escape(image)}">${whole}</a></figure>`;

  const { box, size } = difference;
  const percent = (length: number, of: number): string => `${((100 * length) / of).toFixed(3)}%`;
  const frame = `left:${percent(box.x, size.width)};top:${percent(box.y, size.height)};width:${percent(box.width, size.width)};height:${percent(box.height, size.height)}`;
  const shift = `scale:${zoom};translate:${-zoom * (box.x + box.width / 2)}px ${-zoom * (box.y + box.height / 2)}px`;
  return `<figure><figcaption>${caption}</figcaption><a href="${escape(image)}">${whole}<i style="${frame}"></i></a>
<div class="close-up"><img loading="lazy" alt="${caption}, enlarged" src="${escape(image)}" style="${shift}"></div></figure>`;
}

function comparison(finding: Finding, isOpen: boolean): string {
  const { look, verdict, difference, images, note } = finding;
  const measure = difference
    ? `${difference.pixels.toLocaleString('en')} px, by up to ${difference.depth} in 255`
    : '';
  return `<details ${isOpen ? 'open' : ''}><summary><b class="${verdict}">${verdict}</b> ${escape(look.finish)}, ${escape(look.volume)} <span>${measure}</span></summary>
<div id="${anchorOf(finding)}">${note ? `<pre>${escape(note)}</pre>` : ''}<div class="pictures">
${figure('Before', images.before, difference)}${figure('After', images.after, difference)}${figure('Difference', images.difference, difference)}
</div></div></details>`;
}

function storySection(findings: Finding[]): string {
  const news = findings.filter(isNews);
  const [first] = news;
  if (!first) return '';
  // A story that failed did so for all of its looks at once.
  const body =
    first.verdict === 'error'
      ? `<pre class="error">${escape(first.note ?? '')}</pre>`
      : news.map((finding) => comparison(finding, finding === first)).join('\n');
  return `<section id="${escape(first.story.id)}"><h3>${escape(first.story.title)} <span>${tally(news)}</span></h3>${body}</section>`;
}

function finishSummary(findings: Finding[]): string {
  const tiles = [...groupBy(findings, ({ look }) => look.finish)].map(([finish, group]) => {
    const verdict = group.find(isNews)?.verdict ?? 'same';
    return `<li class="${verdict}"><b>${escape(finish)}</b>${tally(group)}<small>of ${group.length}</small></li>`;
  });
  return `<h2>By finish</h2><ul class="finishes">${tiles.join('')}</ul>`;
}

function storySummary(findings: Finding[]): string {
  const finishes = [...new Set(findings.map(({ look }) => look.finish))];
  const stories = [...groupBy(findings, ({ story }) => story.id).values()];
  const mark = (finding: Finding): string => {
    const label = escape(`${finding.look.finish}, ${finding.look.volume}: ${finding.verdict}`);
    const target = finding.verdict === 'error' ? escape(finding.story.id) : anchorOf(finding);
    return `<a class="${finding.verdict}" title="${label}" ${isNews(finding) ? `href="#${target}" aria-label="${label}"` : ''}></a>`;
  };
  const rows = stories.flatMap((group) => {
    const story = group.find(isNews)?.story;
    if (!story) return [];
    const cells = finishes.map(
      (finish) =>
        `<td>${group
          .filter(({ look }) => look.finish === finish)
          .map(mark)
          .join('')}</td>`,
    );
    return `<tr><th><a href="#${escape(story.id)}">${escape(story.title)}</a></th>${cells.join('')}<td>${tally(group)}</td></tr>`;
  });
  if (rows.length === 0) return '';
  return `<h2>By story <span>${rows.length} of ${stories.length}; a square for each volume</span></h2>
<table><thead><tr><td></td>${finishes.map((finish) => `<th>${escape(finish)}</th>`).join('')}<td></td></tr></thead><tbody>${rows.join('\n')}</tbody></table>`;
}

export function renderReport(findings: Finding[], { base, browserVersion, scope = [] }: ReportFacts): string {
  const single = findings.filter(({ look }) => look.finish !== severalFinishes);
  const several = findings.filter(({ look }) => look.finish === severalFinishes);
  const details = (heading: string, group: Finding[]): string =>
    group.some(isNews)
      ? `<h2>${heading}</h2>${[...groupBy(group, ({ story }) => story.id).values()].map(storySection).join('\n')}`
      : '';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Visual review: ${tally(findings)}</title>
<style>:root { --column: ${columnWidth}px; --close-up: ${closeUp.height}px }
${fs.readFileSync(path.join(import.meta.dirname, 'report.css'), 'utf8')}</style>
<header><p>Detent visual review</p><h1>${tally(findings)}</h1>
<p>The working tree against ${escape(base)}, in Chromium ${escape(browserVersion)}. ${countOf(findings, 'same').toLocaleString('en')} of ${findings.length.toLocaleString('en')} pictures are identical.</p>
${scope.map((line) => `<p>${escape(line)}</p>`).join('')}</header>
${finishSummary([...single, ...several])}
${storySummary([...single, ...several])}
${details('Stories', single)}
${details('Stories that show several finishes', several)}
</html>`;
}
