/* Tells ThreadSanitizer about the synchronization inside the precompiled standard library, which it
 * cannot see. .ci/check-races defines each macro as a mangled name, and links with --wrap. */

#define CONCAT(a, b) a##b
#define WRAP(name) CONCAT(__wrap_, name)
#define REAL(name) CONCAT(__real_, name)

void __tsan_acquire(void *address), __tsan_release(void *address);

/* The slow path of a lock. Its fast path and its unlock are inlined, and so instrumented. */
#define ANNOTATE_LOCK(name) \
    void REAL(name)(void *lock); \
    void WRAP(name)(void *lock) { REAL(name)(lock), __tsan_acquire(lock); }

ANNOTATE_LOCK(MUTEX_LOCK)
ANNOTATE_LOCK(READ_LOCK)
ANNOTATE_LOCK(WRITE_LOCK)

/* Both the thread that initializes a Once and those that wait for it pass through here. */
void REAL(ONCE_CALL)(void *once, long ignore_poison, void *closure, void *vtable, void *location);
void WRAP(ONCE_CALL)(void *once, long ignore_poison, void *closure, void *vtable, void *location)
{
    REAL(ONCE_CALL)(once, ignore_poison, closure, vtable, location);
    __tsan_release(once);
    __tsan_acquire(once);
}

/* Dropping an Arc is a release decrement and an acquire fence, but ThreadSanitizer ignores fences. */
long __real___tsan_atomic64_fetch_sub(long *address, long value, int order);
long __wrap___tsan_atomic64_fetch_sub(long *address, long value, int order)
{
    return __real___tsan_atomic64_fetch_sub(address, value, order == __ATOMIC_RELEASE ? __ATOMIC_ACQ_REL : order);
}

/* Arc::try_unwrap is a relaxed exchange of 1 for 0, and an acquire fence. */
long __real___tsan_atomic64_compare_exchange_val(long *address, long expected, long value, int order, int failure_order);
long __wrap___tsan_atomic64_compare_exchange_val(long *address, long expected, long value, int order, int failure_order)
{
    if (expected == 1 && value == 0 && order == __ATOMIC_RELAXED)
        order = __ATOMIC_ACQUIRE;
    return __real___tsan_atomic64_compare_exchange_val(address, expected, value, order, failure_order);
}
