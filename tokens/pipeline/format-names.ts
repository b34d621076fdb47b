/** The other tools that a finish is written for. Kept apart from the writers, which need Style Dictionary. */
export const formats = ['tokens-studio', 'tailwind', 'swift', 'android'] as const;
export type Format = (typeof formats)[number];

export const formatTitles: Record<Format, string> = {
  'tokens-studio': 'Tokens Studio',
  tailwind: 'Tailwind 4',
  swift: 'Swift',
  android: 'Android',
};

export function isFormat(name: string): name is Format {
  return formats.some((format) => format === name);
}

export function exportFileName(finish: string, format: Format): string {
  return {
    'tokens-studio': `${finish}.studio.json`,
    tailwind: `${finish}.tailwind.css`,
    swift: `${finish}.swift`,
    // Android allows no hyphen or second dot in a resource file's name.
    android: `${finish.replaceAll('-', '_')}_colors.xml`,
  }[format];
}
