//! Occlusion query objects, which each context owns.

use super::name_table::{NameTable, object_name};
use crate::backend::scene::SampleCounter;

object_name! {
    /// The name of an occlusion query, from [`Context::gen_query`](crate::Context::gen_query).
    QueryName
}

#[derive(Debug, Default)]
pub(crate) struct OcclusionQueries {
    /// The sample counter of each query. Scenes that still add to one hold a reference to it.
    pub counters: NameTable<SampleCounter>,
    pub active: Option<QueryName>,
}
