// Unpacks a zip into Pyodide's file system.

const FILE_HEADER = 0x04034b50;
const HEADER_BYTES = 30;

/** A link server's zips are only compressed on their way here. Copying their files out is several
 *  times quicker than Python's `zipfile`, which is left with every other kind. */
export function unpack(python, zip, folder) {
  const files = storedFiles(zip);
  if (!files) return python.unpackArchive(zip, "zip", { extractDir: folder });
  const made = new Set();
  for (const [name, data] of files) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) python.FS.mkdirTree(parent);
    made.add(parent);
    python.FS.writeFile(path, data, { canOwn: true });
  }
}

/** Null, unless the zip holds files alone and all are stored as they are. */
function storedFiles(zip) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at) => view.getUint16(at, true);
  const long = (at) => view.getUint32(at, true);
  const decoder = new TextDecoder();
  const files = [];
  for (let at = 0; long(at) === FILE_HEADER; ) {
    const [compressed, sizeComesLater] = [short(at + 8), short(at + 6) & 8];
    const nameEnd = at + HEADER_BYTES + short(at + 26);
    const name = decoder.decode(zip.subarray(at + HEADER_BYTES, nameEnd));
    if (compressed || sizeComesLater || name.endsWith("/")) return null;
    const start = nameEnd + short(at + 28);
    at = start + long(at + 18);
    files.push([name, zip.subarray(start, at)]);
  }
  return files.length ? files : null;
}
