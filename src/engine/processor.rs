//! Using the instructions that this processor has beyond those of the target, such as popcount.

/// Runs `work`, compiled once more for x86-64-v3, if the processor has that. Only what is inlined
/// gains, so the closure and all that it calls should be `#[inline(always)]`.
#[inline(always)]
pub fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(level) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(level, work);
    }
    work()
}
