import { isKtx2, type ModelImage } from '../../formats/models/material';

/** Colour must survive under an alpha of 0, and maps of normals must not be corrected as if they were colours. */
const AS_STORED: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };

/** Shrunk to at most `longest` pixels a side. Undefined for a damaged picture. */
export async function decodeImage({ bytes }: ModelImage, longest = Infinity): Promise<ImageBitmap | undefined> {
  const source = isKtx2(bytes) ? await (await import('./ktx2-decoder')).decodeKtx2(bytes) : new Blob([bytes.slice()]);
  const picture = source && (await createImageBitmap(source, AS_STORED).catch(() => undefined));
  if (!picture || Math.max(picture.width, picture.height) <= longest) return picture;
  const [resizeWidth, resizeHeight] = [Math.min(picture.width, longest), Math.min(picture.height, longest)];
  const shrunk = await createImageBitmap(picture, { ...AS_STORED, resizeWidth, resizeHeight, resizeQuality: 'medium' });
  picture.close();
  return shrunk;
}
