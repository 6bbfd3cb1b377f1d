// The build makes this module from dist/site. See tools/build/packed-site.js.

/** The markup of the site's page, less its links. */
export const page: string;
/** The names of its style sheets, and of its scripts with the entry last. */
export const styles: readonly string[];
export const scripts: readonly string[];
/** Every file that the game uses, by its path in the site: gzipped, then in base64. */
export const files: Readonly<Record<string, string>>;
