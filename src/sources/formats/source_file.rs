//! A file to read, which may be compressed or inside a zip archive.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::{DeflateDecoder, MultiGzDecoder};
use indicatif::ProgressBar;
use sha2::{Digest, Sha256};
use zip::{CompressionMethod, ZipArchive};

use super::unpacking;

const BUFFER_BYTES: usize = 256 * 1024;
const HEAD_BYTES: u64 = 64 * 1024;
const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];
const ZSTD_MARK: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// A zip archive with one of these files is a workbook.
const WORKBOOK_PARTS: [&str; 3] = ["xl/workbook.xml", "xl/workbook.bin", "content.xml"];
/// And with one of these, a document, whose parts are no files to load.
const DOCUMENT_PARTS: [&str; 2] = ["word/document.xml", "ppt/presentation.xml"];
const WORKBOOK_EXTENSIONS: [&str; 5] = ["xlsx", "xlsm", "xlsb", "xls", "ods"];
const TEXT_EXTENSIONS: [&str; 5] = ["", "csv", "tsv", "txt", "tab"];

/// UTF-8, if the file is in the encoding that it was said to be. It is not checked, so that a reader can report a bad
/// byte with its line.
pub type Text = Box<dyn BufRead + Send>;

#[derive(Clone)]
pub struct SourceFile {
    /// For messages. A file in an archive is named `archive.zip/file`.
    pub name: PathBuf,
    path: PathBuf,
    /// The offset of its bytes in the file at `path`.
    start: u64,
    pub length: u64,
    /// Its length outside any archive.
    pub size: u64,
    /// Its checksum, if it is in an archive, and whether it is deflated there.
    archived: Option<(u32, bool)>,
    /// Given for this file, and so going before that of the whole load.
    pub encoding: Option<&'static Encoding>,
}

impl SourceFile {
    pub fn at(path: &Path) -> Result<Self> {
        let about = path.metadata()?;
        ensure!(about.is_file(), "a pipe or device cannot be read twice; save it to a file first");
        let (name, length) = (path.to_owned(), about.len());
        Ok(Self { name, path: path.to_owned(), start: 0, length, size: length, archived: None, encoding: None })
    }

    fn archive(&self) -> Result<Option<ZipArchive<BufReader<File>>>> {
        let mut mark = Vec::new();
        File::open(&self.path)?.take(4).read_to_end(&mut mark)?;
        if mark != ZIP_MARK || self.archived.is_some() {
            return Ok(None);
        }
        Ok(Some(ZipArchive::new(BufReader::new(File::open(&self.path)?)).context("the archive is damaged")?))
    }

    pub fn is_document(&self) -> Result<bool> {
        Ok(self.archive()?.is_some_and(|zip| DOCUMENT_PARTS.iter().any(|part| zip.index_for_name(part).is_some())))
    }

    /// The files in it, sorted by name, if it is a zip archive and not a workbook or a document.
    pub fn members(&self) -> Result<Option<Vec<Self>>> {
        let Some(mut archive) = self.archive()? else { return Ok(None) };
        if WORKBOOK_PARTS.iter().chain(&DOCUMENT_PARTS).any(|part| archive.index_for_name(part).is_some()) {
            return Ok(None);
        }
        let mut members = Vec::new();
        for index in 0..archive.len() {
            let member = archive.by_index_raw(index)?;
            let name = PathBuf::from(format!("{}/{}", self.name.display(), member.name()?));
            let deflated = member.compression() == CompressionMethod::Deflated;
            if member.encrypted() || !(deflated || member.compression() == CompressionMethod::Stored) {
                bail!("{} is encrypted, or compressed in an unusual way; unpack the archive first", name.display());
            }
            if member.is_file() {
                let (start, length) =
                    (member.data_start().context("the archive is damaged")?, member.compressed_size());
                members.push(Self {
                    name,
                    path: self.path.clone(),
                    start,
                    length,
                    size: member.size(),
                    archived: Some((member.crc32(), deflated)),
                    encoding: self.encoding,
                });
            }
        }
        // Members that share their bytes would each be within the limit on growth, and together far past it.
        let stored = members.iter().fold(0_u64, |sum, member| sum.saturating_add(member.length));
        ensure!(stored <= self.length, "the archive is damaged: its files overlap; pack them again");
        members.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Some(members))
    }

    pub fn name_with(&self, sheet: Option<&str>) -> String {
        format!("{}{}", self.name.display(), sheet.map(|sheet| format!(", sheet {sheet}")).unwrap_or_default())
    }

    /// Its name without `.gz` or `.zst`.
    pub fn unpacked_name(&self) -> PathBuf {
        let packed = self
            .name
            .extension()
            .is_some_and(|end| ["gz", "zst", "zstd"].iter().any(|one| end.eq_ignore_ascii_case(one)));
        if packed { self.name.with_extension("") } else { self.name.clone() }
    }

    pub fn is_workbook(&self) -> bool {
        WORKBOOK_EXTENSIONS.contains(&extension(&self.unpacked_name()).as_str())
    }

    /// Of the file as it lies on the disk, or else of what unpacking it from its archive gives.
    pub fn sha256(&self) -> Result<String> {
        let mut bytes = match self.archived {
            Some(_) => self.bytes(&ProgressBar::hidden())?,
            None => Box::new(BufReader::with_capacity(BUFFER_BYTES, File::open(&self.path)?)),
        };
        let mut hash = Sha256::new();
        while let chunk @ [_, ..] = bytes.fill_buf()? {
            let length = chunk.len();
            hash.update(chunk);
            bytes.consume(length);
        }
        Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub fn bytes(&self, progress: &ProgressBar) -> Result<Text> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(self.start))?;
        let stored = BufReader::with_capacity(BUFFER_BYTES, progress.wrap_read(file.take(self.length)));
        let unpacked = unpacking::guarded(stored, |stored| self.unpack(Box::new(stored)))?;
        Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, unpacked)))
    }

    fn unpack(&self, mut bytes: Text) -> std::io::Result<Box<dyn Read + Send>> {
        if let Some((expected, deflated)) = self.archived {
            let inner: Box<dyn Read + Send> = if deflated { Box::new(DeflateDecoder::new(bytes)) } else { bytes };
            bytes = Box::new(BufReader::new(Checked { inner: flate2::CrcReader::new(inner), expected }));
        }
        Ok(match bytes.fill_buf()? {
            start if start.starts_with(&GZIP_MARK) => Box::new(MultiGzDecoder::new(bytes)),
            start if start.starts_with(&ZSTD_MARK) => Box::new(zstd::Decoder::with_buffer(bytes)?),
            _ => bytes,
        })
    }

    /// Whether unpacking it leaves another archive, which is not unpacked in turn.
    pub fn is_packed_twice(&self) -> Result<bool> {
        let mut bytes = self.bytes(&ProgressBar::hidden())?;
        let start = bytes.fill_buf()?;
        let is_unpacked = self.archived.is_some() || self.unpacked_name() != self.name;
        let is_archive = is_unpacked && start.starts_with(ZIP_MARK) && !self.is_workbook();
        Ok(is_archive || start.starts_with(&GZIP_MARK) || start.starts_with(&ZSTD_MARK))
    }

    pub fn text(&self, encoding: Option<&'static Encoding>, progress: &ProgressBar) -> Result<Text> {
        let mut bytes = self.bytes(progress)?;
        let mut mark = Vec::new();
        bytes.by_ref().take(3).read_to_end(&mut mark)?;
        // The decoder's own override misses a UTF-8 mark when UTF-8 is to pass through.
        let encoding = Encoding::for_bom(&mark).map(|(marked, _)| marked).or(self.encoding).or(encoding);
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(encoding.filter(|&encoding| encoding != UTF_8))
            .utf8_passthru(true)
            .bom_override(true)
            .strip_bom(true)
            .build(Cursor::new(mark).chain(bytes));
        Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, decoded)))
    }

    /// The start of its text, to recognise it by.
    pub fn head(&self, encoding: Option<&'static Encoding>) -> Result<String> {
        let mut head = Vec::new();
        self.text(encoding, &ProgressBar::hidden())?.take(HEAD_BYTES).read_to_end(&mut head)?;
        Ok(String::from_utf8_lossy(&head).into_owned())
    }
}

pub fn has_table_extension(path: &Path) -> bool {
    let extension = extension(path);
    TEXT_EXTENSIONS.iter().chain(&WORKBOOK_EXTENSIONS).any(|known| *known == extension)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Verifies a member's checksum. The zip crate's reader does too, but it borrows the archive and cannot be returned.
struct Checked<R> {
    inner: flate2::CrcReader<R>,
    expected: u32,
}

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        match self.inner.read(buffer)? {
            0 if !buffer.is_empty() && self.inner.crc().sum() != self.expected => {
                Err(std::io::Error::other("the archive is damaged"))
            }
            read => Ok(read),
        }
    }
}
