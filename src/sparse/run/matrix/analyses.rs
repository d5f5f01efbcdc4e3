//! What a matrix keeps that depends only on its pattern. It outlasts any change of the values.
//!
//! The user of a native handle reports each change of the pattern. Under oneMKL's names nobody does, so there an analysis comes
//! with a fingerprint of the indices, and serves only a call that finds the same.

use super::plans::PlanKey;
use invar_base::Exclusive;
use invar_host::memory::Fingerprint;
use std::any::Any;
use std::sync::Arc;

pub trait Analysis: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

/// What an analysis is for, and of which pattern.
#[derive(Clone, Copy, PartialEq)]
pub struct Topic {
    pub key: PlanKey,
    /// `None` for a native handle.
    pub fingerprint: Option<Fingerprint>,
}

#[derive(Clone)]
pub struct Entry {
    pub topic: Topic,
    pub analysis: Arc<dyn Analysis>,
}

/// It has at most one of each type for a key. Threads that come together each make theirs, and the last one stays.
#[derive(Default)]
pub struct Analyses(Exclusive<Vec<Entry>>);

impl Analyses {
    pub fn find<T: Analysis>(&self, topic: Topic) -> Option<Arc<T>> {
        let entries = self.0.lock();
        let mut analyses = entries.iter().filter(|entry| entry.topic == topic).map(|entry| &entry.analysis);
        let found = analyses.find(|&analysis| (&**analysis as &dyn Any).is::<T>())?;
        (Arc::clone(found) as Arc<dyn Any + Send + Sync>).downcast().ok()
    }

    /// It replaces the one of its type, and any that are of another pattern.
    pub fn keep(&self, new: Entry) {
        let type_of = |entry: &Entry| (&*entry.analysis as &dyn Any).type_id();
        let is_replaced = |old: &mut Entry| {
            old.topic.key == new.topic.key && (old.topic != new.topic || type_of(old) == type_of(&new))
        };
        let mut entries = self.0.lock();
        // They are freed with no lock held.
        let replaced: Vec<Entry> = entries.extract_if(.., is_replaced).collect();
        entries.push(new);
        drop(entries);
        drop(replaced);
    }

    /// A copy that has those whose keys are `wanted`.
    pub fn filtered(&self, wanted: impl Fn(PlanKey) -> bool) -> Self {
        Self(Exclusive::new(self.0.lock().iter().filter(|entry| wanted(entry.topic.key)).cloned().collect()))
    }

    pub fn bytes(&self) -> usize {
        self.0.lock().iter().map(|entry| entry.analysis.bytes()).sum()
    }
}
