//! The limits that a host sets on a process: its open files, and its address space.

/// Makes the most of the limits, or says which is too low. Call this before any thread is started.
#[cfg(unix)]
pub fn fit_limits() -> anyhow::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const OPEN_FILES: u64 = 4096;
    const MEGABYTES_MIN: u64 = 250;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    if current.is_some_and(|files| files < OPEN_FILES) {
        let current = Some(maximum.map_or(OPEN_FILES, |maximum| maximum.min(OPEN_FILES)));
        // If this is refused, parlor makes fewer requests at once.
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
    if let Some(megabytes) = getrlimit(Resource::As).current.map(|bytes| bytes >> 20) {
        anyhow::ensure!(
            megabytes >= MEGABYTES_MIN,
            "this process may have {megabytes} MB of address space, but needs {MEGABYTES_MIN}. Raise `ulimit -v` or LimitAS=. \
             To limit the memory that parlor really uses, set systemd's MemoryMax= or Docker's --memory."
        );
        // glibc otherwise reserves 64 MB for each thread.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        // SAFETY: this sets a number, and no other thread is allocating.
        unsafe {
            libc::mallopt(libc::M_ARENA_MAX, 1)
        };
    }
    Ok(())
}

#[cfg(unix)]
pub fn open_files_max() -> Option<usize> {
    rustix::process::getrlimit(rustix::process::Resource::Nofile).current?.try_into().ok()
}

#[cfg(not(unix))]
pub fn fit_limits() -> anyhow::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn open_files_max() -> Option<usize> {
    None
}
