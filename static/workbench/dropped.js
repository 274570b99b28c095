// The files of a drop or of a file field, each with its path within the folder that was given.

/** @typedef {{file: File, path: string}} Chosen */

/** Such as `.DS_Store` and `.git`, which come along with a folder. @param {string} name */
const isHidden = (name) => name.startsWith(".");

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Chosen[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const entries = [];
  // A reader gives a folder some entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...settle) => reader.readEntries(...settle));
    if (some.length === 0) break;
    entries.push(...some.filter(({ name }) => !isHidden(name)));
  }
  return (await Promise.all(entries.map(filesUnder))).flat();
}

/**
 * @param {DataTransfer} transfer It can be read only while its event lasts.
 * @returns {Promise<Chosen[]>}
 */
export async function dropped({ items }) {
  const each = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesUnder(entry) : file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(each)).flat();
}

/**
 * @param {HTMLInputElement} input
 * @returns {Chosen[]}
 */
export function picked({ files }) {
  const all = [...(files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
  return all.filter(({ path }) => !path.split("/").slice(1).some(isHidden));
}
