use super::source_file::SourceFile;

pub fn is_pack(_members: &[SourceFile]) -> bool {
    false
}
