/** Writes the manifest, and from it the completions that VS Code offers in HTML and CSS. */
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';
import type { Package } from 'custom-elements-manifest';
import { writeInto } from './write.ts';

type ToolManifest = Parameters<typeof getVsCodeHtmlCustomData>[0];

/** They work on any element, so the manifest has no place for them. */
async function lookAttributes(): Promise<object[]> {
  // Not imported at the top, since this same build generates the tokens.
  const { finishes, volumes } = await import('../../tokens/index.ts');
  const attribute = (name: string, description: string, values: readonly string[]): object => ({
    name,
    description,
    values: values.map((value) => ({ name: value })),
  });
  return [
    attribute('data-finish', "Detent's finish, for this element and all inside it.", finishes),
    attribute('data-volume', "Detent's volume, for this element and all inside it.", volumes),
    attribute('data-motion', "Overrides the system's reduced-motion setting.", ['auto', 'reduce', 'full']),
  ];
}

export async function buildEditorData(outDir: string, manifest: Package): Promise<void> {
  const write = (name: string, data: unknown): void =>
    writeInto(outDir, name, `${JSON.stringify(data, null, 2)}\n`);
  const html = getVsCodeHtmlCustomData(manifest as ToolManifest, {}).replaceAll(
    ' _(default: undefined)_',
    '',
  );
  write('custom-elements.json', manifest);
  write('vscode.html-custom-data.json', { ...JSON.parse(html), globalAttributes: await lookAttributes() });
  write('vscode.css-custom-data.json', JSON.parse(getVsCodeCssCustomData(manifest as ToolManifest, {})));
}
