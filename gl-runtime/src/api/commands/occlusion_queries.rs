//! Occlusion queries (section 4.1.7).

use std::sync::Arc;
use std::sync::atomic::Ordering;

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::objects::occlusion_query::QueryName;
use crate::error::{Error, Result, ensure};

/// # Occlusion queries
impl Context {
    /// Returns an unused name. Its query is created when it is first begun.
    #[doc(alias = "glGenQueries")]
    pub fn gen_query(&mut self) -> QueryName {
        QueryName(self.queries.counters.generate())
    }

    /// Frees a query and its name, and ends it if it is active. An unused name is ignored.
    #[doc(alias = "glDeleteQueries")]
    pub fn delete_query(&mut self, name: QueryName) {
        if self.queries.active.take_if(|active| *active == name).is_some() {
            self.pipeline.renderer().set_sample_counter(None);
        }
        self.queries.counters.remove(name.0);
    }

    /// Returns whether `name` has been begun, and not deleted since.
    #[doc(alias = "glIsQuery")]
    pub fn is_query(&self, name: QueryName) -> bool {
        self.queries.counters.get(name.0).is_some()
    }

    /// Starts counting, from 0, the samples that pass the depth test and every test before it.
    ///
    /// ```
    /// use gl_runtime::*;
    ///
    /// let mut gl = Context::new(8, 8)?;
    /// let query = gl.gen_query();
    /// gl.begin_query(query)?;
    /// gl.rect(0.0, 0.0, 1.0, 1.0);
    /// gl.end_query()?;
    /// assert_eq!(gl.get_query_result(query)?, 16);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if a query is already active.
    #[doc(alias = "glBeginQuery")]
    pub fn begin_query(&mut self, name: QueryName) -> Result<()> {
        self.submit(InlineCommand::BeginQuery(name))
    }

    /// Stops counting.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if no query is active.
    #[doc(alias = "glEndQuery")]
    pub fn end_query(&mut self) -> Result<()> {
        self.submit(InlineCommand::EndQuery)
    }

    /// Returns the active query.
    #[doc(alias = "glGetQueryiv")]
    pub fn get_current_query(&self) -> Option<QueryName> {
        self.queries.active
    }

    /// Returns the number of samples that a query counted. It waits for the query's draws if they
    /// are still queued.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if `name` is not a query, or is the active one.
    #[doc(alias = "glGetQueryObjectiv", alias = "glGetQueryObjectuiv")]
    pub fn get_query_result(&mut self, name: QueryName) -> Result<u64> {
        ensure!(self.queries.active != Some(name), InvalidOperation, "query {} is active", name.0);
        let error = || Error::invalid_operation(format!("{} is not the name of a query", name.0));
        let counter =
            self.queries.counters.get_slot(name.0).and_then(Option::as_mut).ok_or_else(error)?;
        if Arc::get_mut(counter).is_none() {
            self.pipeline.renderer().finish();
        }
        Ok(counter.load(Ordering::Relaxed))
    }

    pub(crate) fn run_begin_query(&mut self, name: QueryName) -> Result<()> {
        if let Some(QueryName(active)) = self.queries.active {
            return Err(Error::invalid_operation(format!("query {active} has not been ended")));
        }
        // A new counter, because queued draws may still add to the previous one.
        let counter = self.queries.counters.reserve(name.0).insert(Arc::default());
        self.pipeline.renderer().set_sample_counter(Some(Arc::clone(counter)));
        self.queries.active = Some(name);
        Ok(())
    }

    pub(crate) fn run_end_query(&mut self) -> Result<()> {
        ensure!(self.queries.active.take().is_some(), InvalidOperation, "no query is active");
        self.pipeline.renderer().set_sample_counter(None);
        Ok(())
    }
}
