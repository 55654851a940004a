//! Returns freed memory to the system.

/// glibc keeps whatever a burst of presses once needed, unless it is asked to let go.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub async fn keep_trimming() {
    const PERIOD: std::time::Duration = std::time::Duration::from_secs(15);
    loop {
        tokio::time::sleep(PERIOD).await;
        // SAFETY: it takes no pointer, and locks the heap as `free` does.
        unsafe { libc::malloc_trim(0) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub async fn keep_trimming() {}
