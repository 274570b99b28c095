// A load's own messages advise flags and commands. Where the workbench can do the thing, they are put in its words.

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/give this file's encoding, as in --encoding [^\s;]+/g, "choose its encoding"],
  [/Give --encoding utf-16le, or utf-16be/g, "Choose that encoding"],
  [/give --encoding/g, "choose an encoding"],
  [/, as in --column title=HEADER --column authors=HEADER/g, ""],
  [/which --column names/g, "which you named"],
  [/columns that no --column names/g, "columns that you did not name"],
  [/--column fits no file/g, "the columns that you named fit no file"],
  [/ To read such a file by your columns, add --format table/g, ""],
  [/, unless you give --replace/g, ", unless you first remove the earlier source"],
  [/; `lotka load --help` lists them under --format/g, ""],
  [/ \((?:--keep-author-stats|see `lotka) [^)]*\)/g, ""],
  [/; (?:`lotka [^`]+`(?: and )?)+ (?:lists?|shows|makes) [^;.\n]*/g, ""],
  [/; (?:`lotka articles doubts` and )?\/v1\/article\S+ (?:show|lists) [^;\n]*/g, ""],
  [/ A free key \(--openalex-key\)/g, " A free key, which whoever runs this server can give it,"],
  [/`lotka authors split`/g, "a split"],
  [/`lotka thesaurus remove LABEL`/g, "“Remove”"],
  [/`lotka fetch openalex`/g, "a fetch from OpenAlex"],
  [/; case matters, and \/v1\/authors\?q= finds an id by name|; \/v1\/organizations\?q= finds one/g, ""],
  [/use --max (\d+)/g, "fetch at most $1 works"],
  [/[Rr]un (?:the same command|it) again/g, "Fetch again"],
];

/** @param {string} message */
export function withoutCommands(message) {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}

/** With a full stop, and a capital unless it begins with a file's name. @param {string} message */
export function asSentence(message) {
  const text = withoutCommands(message).trim();
  return text.replace(/^\p{Ll}(?=\p{Ll}*,? )/u, (first) => first.toUpperCase()).replace(/(?<![.?!])$/, ".");
}

/** What would let a load read the files that these messages are about. @param {string} messages */
export function remedies(messages) {
  const headers = [...messages.matchAll(/a table with the columns ((?:"(?:[^"\\]|\\.)*"(?:, )?)+)/g)].flatMap(
    ([, list]) => [...list.matchAll(/"((?:[^"\\]|\\.)*)"/g)].map(([, header]) => header.replace(/\\(.)/g, "$1")),
  );
  return { encoding: messages.includes("--encoding"), columns: messages.includes("--column"), headers };
}
