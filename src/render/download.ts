import { InputError } from '../formats/errors';

/** By name, the files that the package's browser builds hold as modules. A site has none. */
export const BUNDLED_FILES = new Map<string, () => Promise<Uint8Array<ArrayBuffer>>>();

export function missing(file: string): (error: Error) => never {
  return (error) => {
    throw new InputError(`${file} could not be fetched: ${error.message.split('\n')[0]}.`);
  };
}

/** Fetches a file from beside the page, or throws an InputError that names it. */
export function download(file: string, onHeaders?: (headers: Headers) => void): Promise<Uint8Array<ArrayBuffer>> {
  const load = BUNDLED_FILES.get(file);
  if (load) return load().catch(missing(file));
  return fetch(file)
    .then(async (response) => {
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      onHeaders?.(response.headers);
      return new Uint8Array(await response.arrayBuffer());
    })
    .catch(missing(file));
}
