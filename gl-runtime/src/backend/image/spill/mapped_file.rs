//! An unnamed file of fixed size that is reachable only through a shared mapping.
//!
//! Its descriptor is closed before the first write. So the host can close or reuse any descriptor,
//! and a fork inherits none.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use memmap2::{MmapOptions, MmapRaw};

/// Mapped pages count as resident memory, so a transfer unmaps them after this many bytes.
const CHUNK_SIZE: usize = 2 << 20;

#[derive(Debug)]
pub(super) struct MappedFile(MmapRaw);

impl MappedFile {
    /// Creates a file of `size` bytes, which must be within [`get_file_size_limit`].
    pub fn create(directory: &Path, size: usize) -> io::Result<Self> {
        let file = tempfile::tempfile_in(directory)?;
        // Linux gives an unnamed file the default mode. Some file systems have no modes to set.
        #[cfg(unix)]
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600)).ok();
        Self::map(&file, size)
    }

    fn map(file: &File, size: usize) -> io::Result<Self> {
        allocate_blocks(file, size)?;
        let mapping = MmapOptions::new().len(size).map_raw(file)?;
        #[cfg(target_os = "linux")]
        mapping.advise(memmap2::Advice::DontDump).ok();
        Ok(Self(mapping))
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Writes the concatenation of `buffers` at `offset`.
    pub fn write(&mut self, mut offset: usize, buffers: &[&[u8]]) -> io::Result<()> {
        for chunk in buffers.iter().flat_map(|buffer| buffer.chunks(CHUNK_SIZE)) {
            self.access(offset..offset + chunk.len(), Access::Write, |pointer| {
                // SAFETY: `pointer` is valid for `chunk.len()` bytes. `chunk` is not among them,
                // because a slice of this mapping exists only while `read` borrows `self`.
                unsafe { pointer.copy_from_nonoverlapping(chunk.as_ptr(), chunk.len()) };
            })?;
            offset += chunk.len();
        }
        Ok(())
    }

    /// Appends the bytes of `range` to `output`.
    pub fn read(&self, range: Range<usize>, output: &mut Vec<u8>) -> io::Result<()> {
        output.try_reserve_exact(range.len())?;
        for chunk in split_into_chunks(range) {
            self.access(chunk.clone(), Access::Read, |pointer| {
                // SAFETY: `pointer` is valid for `chunk.len()` initialized bytes. `write` requires
                // `&mut self`, and a forked process never writes a range that was in use at the fork.
                output
                    .extend_from_slice(unsafe { std::slice::from_raw_parts(pointer, chunk.len()) });
            })?;
        }
        Ok(())
    }

    /// Copies `range` of `source` to the same offsets of this file.
    pub fn copy_from(&mut self, source: &Self, range: Range<usize>) -> io::Result<()> {
        let mut buffer = Vec::new();
        split_into_chunks(range).try_for_each(|chunk| {
            buffer.clear();
            source.read(chunk.clone(), &mut buffer)?;
            self.write(chunk.start, &[&buffer])
        })
    }

    /// Calls `transfer` with the address of `range`, whose pages are mapped only during the call.
    fn access(
        &self,
        range: Range<usize>,
        access: Access,
        transfer: impl FnOnce(*mut u8),
    ) -> io::Result<()> {
        assert!(range.start <= range.end && range.end <= self.size());
        let result = self.populate_pages(&range, access);
        if result.is_ok() {
            transfer(self.0.as_mut_ptr().wrapping_add(range.start));
        }
        #[cfg(unix)]
        {
            // A fault also maps neighboring pages, up to one page table's worth.
            let start = range.start.saturating_sub(CHUNK_SIZE);
            let length = self.size().min(range.end + CHUNK_SIZE) - start;
            let advice = memmap2::UncheckedAdvice::DontNeed;
            // SAFETY: the mapping is shared, so its contents stay in the file.
            unsafe { self.0.unchecked_advise_range(advice, start, length).ok() };
        }
        result
    }

    /// Takes the page faults in a system call, where an I/O error or a full copy-on-write file
    /// system is an error code and not `SIGBUS`.
    #[cfg(target_os = "linux")]
    fn populate_pages(&self, range: &Range<usize>, access: Access) -> io::Result<()> {
        let advice = match access {
            Access::Read => memmap2::Advice::PopulateRead,
            Access::Write => memmap2::Advice::PopulateWrite,
        };
        match self.0.advise_range(advice, range.start, range.len()) {
            Err(error) if matches!(error.raw_os_error(), Some(libc::EFAULT | libc::EHWPOISON)) => {
                Err(io::Error::from_raw_os_error(libc::EIO))
            }
            // Any other error, such as `EINVAL` before Linux 5.14, leaves the faults to the copy.
            _ => Ok(()),
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn populate_pages(&self, _: &Range<usize>, _: Access) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Access {
    Read,
    Write,
}

fn split_into_chunks(range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(CHUNK_SIZE).map(move |start| start..end.min(start + CHUNK_SIZE))
}

/// Reserves disk space now, so that a full disk fails this call and not a write to the mapping.
fn allocate_blocks(mut file: &File, size: usize) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        let length = size.try_into().map_err(|_| io::ErrorKind::FileTooLarge)?;
        // SAFETY: the call takes no pointer, and `file` keeps the descriptor open.
        match unsafe { libc::posix_fallocate(std::os::fd::AsRawFd::as_raw_fd(file), 0, length) } {
            0 => return Ok(()),
            libc::EOPNOTSUPP | libc::EINVAL | libc::EINTR => {}
            code => return Err(io::Error::from_raw_os_error(code)),
        }
    }
    io::copy(&mut io::repeat(0).take(size as u64), &mut file).map(drop)
}

/// Returns `RLIMIT_FSIZE` in bytes. Growing a file past it raises `SIGXFSZ`.
pub(super) fn get_file_size_limit() -> u64 {
    #[cfg(unix)]
    {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `limit` is a valid `rlimit` to write to.
        unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) };
        if limit.rlim_cur != libc::RLIM_INFINITY {
            return limit.rlim_cur as _;
        }
    }
    u64::MAX
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transfers_span_chunks_and_buffers() -> io::Result<()> {
        let mut bytes = vec![0; 2 * CHUNK_SIZE + 5];
        fastrand::Rng::with_seed(1).fill(&mut bytes);
        let create_file = || MappedFile::create(&std::env::temp_dir(), bytes.len() + 3);
        let (mut original, mut copy, mut output) = (create_file()?, create_file()?, Vec::new());
        original.write(3, &[&bytes[..7], &[], &bytes[7..]])?;
        copy.copy_from(&original, 3..original.size())?;
        copy.read(3..copy.size(), &mut output)?;
        assert!(output == bytes);
        Ok(())
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_failed_page_fault_is_an_error_and_not_a_signal() -> io::Result<()> {
        let file = tempfile::tempfile()?;
        let mut mapped_file = MappedFile::map(&file, 1 << 20)?;
        file.set_len(0)?;
        let results = [mapped_file.write(0, &[&[1]]), mapped_file.read(0..1, &mut Vec::new())];
        assert_eq!(results.map(|result| result.unwrap_err().raw_os_error()), [Some(libc::EIO); 2]);
        Ok(())
    }
}
