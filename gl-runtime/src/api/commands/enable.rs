//! Enabling and disabling capabilities.

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::attrib_mask::AttribMask;
use crate::api::state::capability::{Capability, Enabled};

/// # Capabilities
impl Context {
    /// Enables a capability.
    #[doc(alias = "glEnable")]
    #[inline]
    pub fn enable(&mut self, capability: Capability) {
        self.submit_or_record_error(InlineCommand::Enable(capability, true));
    }

    /// Disables a capability.
    #[doc(alias = "glDisable")]
    #[inline]
    pub fn disable(&mut self, capability: Capability) {
        self.submit_or_record_error(InlineCommand::Enable(capability, false));
    }

    /// Returns whether a capability is enabled.
    #[doc(alias = "glIsEnabled")]
    #[inline]
    pub fn is_enabled(&self, capability: Capability) -> bool {
        self.state.enabled.has_on_unit(self.state.active_texture, capability)
    }

    #[inline]
    pub(crate) fn run_enable(&mut self, capability: Capability, enabled: bool) {
        if self.is_enabled(capability) != enabled {
            self.toggle_capability(self.state.active_texture, capability);
        }
    }

    #[inline]
    fn toggle_capability(&mut self, unit: usize, capability: Capability) {
        if capability == Capability::ColorMaterial {
            self.update_color_material();
        }
        self.state.enabled.toggle(unit, capability);
    }

    /// Marks the backend state of each capability that differs from the last draw's. One that was
    /// disabled and enabled again in between marks nothing, so it does not end a batch.
    #[inline]
    pub(crate) fn mark_capabilities(&mut self) {
        if self.marked != self.state.enabled {
            let previous = std::mem::replace(&mut self.marked, self.state.enabled);
            previous.for_each_difference(self.marked, |_, capability| {
                self.pipeline.invalidate(capability.dirty());
            });
        }
    }

    /// Restores the capabilities that `groups` save.
    pub(crate) fn restore_enabled(&mut self, saved: Enabled, groups: AttribMask) {
        saved.for_each_difference(self.state.enabled, |unit, capability| {
            if groups.intersects(AttribMask::ENABLE | capability.group()) {
                self.toggle_capability(unit, capability);
            }
        });
    }
}
