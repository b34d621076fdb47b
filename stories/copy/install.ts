/** Where the package comes from. It is on no registry, so every address is one that this Storybook serves. */

export const downloadsFolder = 'downloads';

/** Beside the downloads: the gzipped bytes of each standalone file, by its name. */
export const sizesFile = 'sizes.json';

export function tarballName(version: string): string {
  return `detent-${version}.tgz`;
}

/** `site` is the Storybook's address, ending in a slash. It is quoted if a shell would act on a sign in it. */
function download(site: string, version: string): string {
  const address = `${site.replaceAll("'", '%27')}${downloadsFolder}/${tarballName(version)}`;
  return `curl -o ${tarballName(version)} ${/[!$&()*,;|^`]/.test(address) ? `'${address}'` : address}`;
}

export const packageManagers = { npm: 'npm install', pnpm: 'pnpm add' } as const;

export type PackageManager = keyof typeof packageManagers;

/**
 * It installs a file, since npm 12 refuses an address and a lockfile should not depend on the Storybook.
 * Windows PowerShell has no `&&`, and its `curl` is another program, which knows only the flag `-o`.
 */
export function installLine(site: string, version: string, manager: PackageManager = 'npm'): string {
  return `${download(site, version)}; ${packageManagers[manager]} ./${tarballName(version)}`;
}

/** The places from which a plain HTML page can load the stylesheet and the standalone files. */
export const fileSources = {
  installed: 'Installed package',
  unpacked: 'Unpacked tarball',
  served: 'This Storybook (needs CORS)',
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
        note: `To get these files, run this beside the page:\nnpm init -y\n${installLine(site, version)}\n${serve}`,
      };
    case 'unpacked':
      return {
        folder: './package/dist',
        note: `To get these files, run this beside the page:\n${download(site, version)}; tar xzf ${tarballName(version)}\n${serve}`,
      };
    case 'served':
      return {
        folder: site + downloadsFolder,
        note: "These files come from Detent's Storybook, so the page works only while that is up.\nFrom another origin it needs CORS: the host must send Access-Control-Allow-Origin.",
      };
  }
}
