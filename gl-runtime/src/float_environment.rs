//! Isolates the library from a C caller's floating-point environment.
//!
//! Rust code assumes round-to-nearest, masked exceptions and no flush-to-zero. A C program may
//! change all three, and may test the sticky exception flags afterwards.

/// Runs `body` in the default floating-point environment, then restores the caller's modes and
/// exception flags. Threads that `body` spawns inherit the default environment.
#[inline(always)]
pub fn with_default_float_environment<R>(body: impl FnOnce() -> R) -> R {
    /// The compiler may move arithmetic across a register write, but not out of a call.
    #[inline(never)]
    fn call_out_of_line<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    let guard = RestoreGuard(register::read());
    // Writing the register costs far more than reading it, so it is written only if it differs.
    if guard.0 & !register::EXCEPTION_FLAGS != register::DEFAULT {
        register::write(register::DEFAULT);
    }
    call_out_of_line(body)
}

struct RestoreGuard(register::Bits);

impl Drop for RestoreGuard {
    #[inline(always)]
    fn drop(&mut self) {
        if register::read() != self.0 {
            register::write(self.0);
        }
    }
}

/// MXCSR. Rust emits no x87 instructions where it has SSE2.
#[cfg(target_feature = "sse2")]
mod register {
    use std::arch::asm;

    pub type Bits = u32;
    pub const DEFAULT: Bits = 0x1F80;
    pub const EXCEPTION_FLAGS: Bits = 0x3F;

    #[inline(always)]
    pub fn read() -> Bits {
        let mut bits = 0;
        // SAFETY: the instruction stores four bytes to `bits`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut bits, options(nostack, preserves_flags)) };
        bits
    }

    #[inline(always)]
    pub fn write(bits: Bits) {
        // SAFETY: `bits` is the default or an earlier value of the register, so no reserved bit is
        // set. A value other than the default is restored only on the way back to its C owner.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const bits, options(nostack)) };
    }
}

/// FPCR in the high half, and FPSR in the low half.
#[cfg(target_arch = "aarch64")]
mod register {
    use std::arch::asm;

    pub type Bits = u64;
    pub const DEFAULT: Bits = 0;
    pub const EXCEPTION_FLAGS: Bits = u32::MAX as Bits;

    #[inline(always)]
    pub fn read() -> Bits {
        let (control, status): (u64, u64);
        // SAFETY: the instructions only read the two registers.
        unsafe {
            asm!("mrs {}, fpcr", "mrs {}, fpsr", out(reg) control, out(reg) status, options(nostack));
        }
        control << 32 | status
    }

    #[inline(always)]
    pub fn write(bits: Bits) {
        let (control, status) = (bits >> 32, bits & EXCEPTION_FLAGS);
        // SAFETY: `bits` is the default or an earlier value of the registers. A value other than
        // the default is restored only on the way back to its C owner.
        unsafe {
            asm!("msr fpcr, {}", "msr fpsr, {}", in(reg) control, in(reg) status, options(nostack));
        }
    }
}

/// Other architectures run in the caller's environment.
#[cfg(not(any(target_feature = "sse2", target_arch = "aarch64")))]
mod register {
    pub type Bits = u32;
    pub const DEFAULT: Bits = 0;
    pub const EXCEPTION_FLAGS: Bits = 0;

    pub fn read() -> Bits {
        DEFAULT
    }

    pub fn write(_: Bits) {}
}
