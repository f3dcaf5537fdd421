import { inMegabytes, limits, namedImages } from '@gangway/shared/contract';

/** A file as it was when it was chosen, so that what is imported is what was previewed. */
export interface Upload {
  kind: 'bookings' | 'catalogue';
  name: string;
  content: Blob;
}

export type Reading =
  | { upload: Upload }
  | { problem: string }
  /** The file names of images that the catalogue needs. */
  | { missing: string[] };

export function isImage({ name }: File): boolean {
  return /\.(svg|png|jpe?g|webp)$/i.test(name);
}

function overLimit(what: string): Reading {
  return { problem: `${what} is over the limit of ${inMegabytes(limits.importBytes)}.` };
}

export function toDataUri(image: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${image.name} cannot be read.`));
    reader.readAsDataURL(image);
  });
}

async function readCatalogue(name: string, bytes: ArrayBuffer, images: File[]): Promise<Reading> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    const fault = error instanceof SyntaxError ? error.message : 'save it as UTF-8';
    return { problem: `${name} is not valid JSON: ${fault}.` };
  }

  const pathsByName = new Map<string, string>();
  const missing = new Set<string>();
  for (const { name: path, embed } of namedImages(json)) {
    // A browser tells a file's name, and not its folder.
    const fileName = path.replace(/^.*[/\\]/, '');
    const other = pathsByName.get(fileName) ?? path;
    if (other !== path) {
      return { problem: `${other} and ${path} have the same file name. Rename one of them.` };
    }
    pathsByName.set(fileName, path);
    const image = images.findLast((each) => each.name === fileName);
    if (image && image.size > limits.importBytes) return overLimit(fileName);
    if (image) embed(await toDataUri(image));
    else missing.add(fileName);
  }
  if (missing.size > 0) return { missing: [...missing] };

  const content = new Blob([JSON.stringify(json)], { type: 'application/json' });
  if (content.size > limits.importBytes) return overLimit('The catalogue with its images');
  return { upload: { kind: 'catalogue', name, content } };
}

/** One file of bookings, or one catalogue and the images that it names. */
export async function readFiles(files: File[]): Promise<Reading> {
  const [file, ...others] = files.filter((each) => !isImage(each));
  if (!file) return { problem: 'Choose a CSV, XLSX or JSON file. An image needs its catalogue.' };
  if (others.length > 0) return { problem: 'Choose one file at a time.' };
  const { name } = file;
  if (file.size > limits.importBytes) return overLimit(name);

  try {
    const bytes = await file.arrayBuffer();
    const opening = new TextDecoder().decode(bytes.slice(0, 200));
    if (/\.json$/i.test(name) || /^\s*\{/.test(opening)) {
      return await readCatalogue(name, bytes, files.filter(isImage));
    }
    const content = new Blob([bytes], { type: 'application/octet-stream' });
    return { upload: { kind: 'bookings', name, content } };
  } catch {
    return {
      problem: `${name} cannot be read. It may be a folder, or have changed: choose it again.`,
    };
  }
}
