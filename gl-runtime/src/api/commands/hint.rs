//! Hints (section 5.6).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::hint::{Hint, HintTarget};

/// # Hints
impl Context {
    /// States a preference. It can be queried, and changes no pixel.
    #[doc(alias = "glHint")]
    pub fn hint(&mut self, target: HintTarget, hint: Hint) {
        self.submit_or_record_error(InlineCommand::Hint(target, hint));
    }
}
