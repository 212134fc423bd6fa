// Turns a picture file into a small square that fits in the device's storage.

import { createSurface } from '../board/surface';
import { loadImage } from './current';

const SIDE = 160;

/** A data URL; null if the file is not a picture. */
export async function shrinkPicture(file: File): Promise<string | null> {
  const url = URL.createObjectURL(file);
  const image = await loadImage(url);
  URL.revokeObjectURL(url);
  if (!image) return null;
  const { picture, context } = createSurface(SIDE, SIDE);
  const crop = Math.min(image.width, image.height);
  context.fillStyle = '#FFFFFF';
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (image.width - crop) / 2, (image.height - crop) / 2, crop, crop, 0, 0, SIDE, SIDE);
  return picture.toDataURL('image/jpeg', 0.85);
}
