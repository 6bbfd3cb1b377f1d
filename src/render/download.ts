import { InputError } from '../formats/errors';

/** Fetches a file from beside the page. */
export async function download(file: string): Promise<Response> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

export function missing(file: string): (error: Error) => never {
  return (error) => {
    throw new InputError(`${file} could not be fetched: ${error.message.split('\n')[0]}.`);
  };
}
