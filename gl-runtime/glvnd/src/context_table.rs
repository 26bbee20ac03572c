//! The contexts that a program has created, by handle.

use std::collections::BTreeMap;
use std::sync::Arc;

use gl_runtime::ShareGroup;
use gl_runtime_capi::{SharedContext, current};

/// The address of a context.
pub type ContextHandle = usize;

pub struct ContextRecord<T> {
    /// The only reference, apart from that of a thread that has the context current.
    shared: Arc<SharedContext>,
    is_destroyed: bool,
    pub attributes: T,
}

impl<T> ContextRecord<T> {
    pub fn is_current_on_another_thread(&self) -> bool {
        Arc::strong_count(&self.shared) > 1 && Arc::as_ptr(&self.shared) != current::get()
    }

    /// Returns a reference that reserves the context for this thread, unless another has it.
    pub fn acquire(&self) -> Option<Arc<SharedContext>> {
        (!self.is_current_on_another_thread()).then(|| Arc::clone(&self.shared))
    }

    pub fn share_group(&self) -> ShareGroup {
        self.shared.share_group()
    }
}

/// A destroyed context stays in the table until no thread has it current.
pub struct ContextTable<T>(BTreeMap<ContextHandle, ContextRecord<T>>);

impl<T> ContextTable<T> {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn insert(&mut self, shared: Arc<SharedContext>, attributes: T) -> ContextHandle {
        let handle = Arc::as_ptr(&shared).addr();
        self.0.insert(handle, ContextRecord { shared, is_destroyed: false, attributes });
        handle
    }

    pub fn get(&mut self, handle: ContextHandle) -> Option<&mut ContextRecord<T>> {
        self.0.get_mut(&handle)
    }

    pub fn iter_except(&self, handle: ContextHandle) -> impl Iterator<Item = &ContextRecord<T>> {
        self.0.iter().filter(move |entry| *entry.0 != handle).map(|(_, record)| record)
    }

    /// Marks the contexts that `predicate` selects as destroyed, and frees those not in use.
    pub fn destroy_where(&mut self, predicate: impl Fn(ContextHandle, &T) -> bool) {
        for (&handle, record) in &mut self.0 {
            record.is_destroyed |= predicate(handle, &record.attributes);
        }
        self.free_unused();
    }

    pub fn free_unused(&mut self) {
        self.0.retain(|_, record| !record.is_destroyed || Arc::strong_count(&record.shared) > 1);
    }
}
