//! One test for each case of the C clients that use `DEFINE_MAIN`.

macro_rules! cases {
    ($($client:ident: $($case:ident)*;)*) => {$(
        mod $client {
            use gl_layout::osmesa::Library;
            use std::{path::PathBuf, sync::LazyLock};

            static PROGRAM: LazyLock<PathBuf> =
                LazyLock::new(|| crate::clients::compile_client(stringify!($client), &["-lOSMesa", "-lm"]));

            $(
                #[test]
                #[ignore = "needs a C compiler and libosmesa6-dev"]
                fn $case() {
                    let mut command = Library::GlRuntime.create_command("timeout");
                    command.args(["-sKILL", "300"]).arg(&*PROGRAM).arg(stringify!($case));
                    crate::run_command(command.env("GL_RUNTIME_THREADS", "3"));
                }
            )*
        }
    )*};
}

cases! {
    color_buffer:
        writing_the_client_buffer_keeps_the_image
        replacing_the_client_buffer_keeps_the_image
        changing_the_row_layout_keeps_the_image
        pixels_can_be_read_into_the_client_buffer
        a_resize_does_not_access_the_freed_buffer
        a_16_bit_depth_buffer_has_2_bytes_per_value;
    host_state:
        unmasked_exceptions_do_not_trap
        the_rounding_mode_changes_no_pixel
        workers_receive_no_signal
        a_child_forked_during_an_upload_can_draw
        unused_arrays_are_not_read;
}
