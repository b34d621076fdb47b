/** Where the package comes from. It is on no registry, so every address is one that this Storybook serves. */

export const downloadsFolder = 'downloads';

/** Beside the downloads: the gzipped bytes of each standalone file, by its name. */
export const sizesFile = 'sizes.json';

export function tarballName(version: string): string {
  return `detent-${version}.tgz`;
}

/** `site` is the Storybook's address, ending in a slash. */
function tarballUrl(site: string, version: string): string {
  return `${site}${downloadsFolder}/${tarballName(version)}`;
}

export function installLine(site: string, version: string): string {
  return `npm install ${tarballUrl(site, version)}`;
}

/** The places from which a plain HTML page can load the stylesheet and the standalone files. */
export const fileSources = {
  installed: 'Installed package',
  unpacked: 'Unpacked tarball',
  served: 'This Storybook',
} as const;

export type FileSource = keyof typeof fileSources;

export function locateFiles(
  source: FileSource,
  site: string,
  version: string,
): { folder: string; note: string } {
  const serve = 'Then serve the folder over HTTP.';
  switch (source) {
    case 'installed':
      return {
        folder: './node_modules/detent/dist',
        note: `To get these files, run this beside the page:\n${installLine(site, version)}\n${serve}`,
      };
    case 'unpacked':
      return {
        folder: './package/dist',
        note: `To get these files, unpack this beside the page:\n${tarballUrl(site, version)}\n${serve}`,
      };
    case 'served':
      return {
        folder: site + downloadsFolder,
        note: "These files come from Detent's Storybook, so the page works while that is up.",
      };
  }
}
