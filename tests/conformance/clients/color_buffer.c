/* The context owns its color buffer, and the client's buffer is a copy of it. */
#include "client.h"

enum { SIZE = 256, PIXEL_COUNT = SIZE * SIZE, BYTE_COUNT = 4 * PIXEL_COUNT };

static GLuint pixels[PIXEL_COUNT], other_pixels[PIXEL_COUNT];

/* Makes the lower half white at depth 0.5 with stencil 7, and the upper half zero. */
static OSMesaContext draw_lower_half(void)
{
    OSMesaContext context = create_context(OSMESA_RGBA, pixels, SIZE, SIZE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 7, 255);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glRectf(-1, -1, 1, 0);
    glFinish();
    return context;
}

static void check_lower_half(GLuint *destination)
{
    glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, destination);
    for (int i = 0; i < PIXEL_COUNT; i++)
        CHECK(destination[i] == (i < PIXEL_COUNT / 2 ? ~0u : 0));
    GLfloat depth;
    GLubyte stencil;
    glReadPixels(8, 8, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    glReadPixels(8, 8, 1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, &stencil);
    CHECK(depth > 0.499f && depth < 0.501f && stencil == 7);
}

static void writing_the_client_buffer_keeps_the_image(void)
{
    draw_lower_half();
    memset(pixels, 7, sizeof pixels);
    check_lower_half(other_pixels);
}

static void replacing_the_client_buffer_keeps_the_image(void)
{
    OSMesaContext context = draw_lower_half();
    CHECK(OSMesaMakeCurrent(context, other_pixels, GL_UNSIGNED_BYTE, SIZE, SIZE));
    glFinish();
    CHECK(!memcmp(pixels, other_pixels, sizeof pixels));
    check_lower_half(pixels);
}

static void changing_the_row_layout_keeps_the_image(void)
{
    draw_lower_half();
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    check_lower_half(other_pixels);
    OSMesaPixelStore(OSMESA_ROW_LENGTH, SIZE);
    check_lower_half(other_pixels);
}

static void pixels_can_be_read_into_the_client_buffer(void)
{
    draw_lower_half();
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    glRectf(-1, -1, 1, 0);
    check_lower_half(pixels);
    check_lower_half(pixels);
}

/* GLFW frees the old buffer before it passes the new one. */
static void a_resize_does_not_access_the_freed_buffer(void)
{
    GLubyte *old_buffer = map_pages(BYTE_COUNT), *new_buffer = map_pages(2 * BYTE_COUNT);
    OSMesaContext context = create_context(OSMESA_RGBA, old_buffer, SIZE, SIZE);
    draw_layers(1);
    protect_pages(old_buffer, BYTE_COUNT);
    CHECK(OSMesaMakeCurrent(context, new_buffer, GL_UNSIGNED_BYTE, 2 * SIZE, SIZE));
    glViewport(0, 0, 2 * SIZE, SIZE);
    draw_layers(2);
    glFinish();
    CHECK(is_filled(new_buffer, 2 * PIXEL_COUNT, 2));
}

static void a_16_bit_depth_buffer_has_2_bytes_per_value(void)
{
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, 16, 0, 0, NULL);
    CHECK(OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, SIZE, SIZE));
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthRange(0, 0);
    glRectf(-1, -1, 1, 0);
    GLint width, height, value_size;
    GLushort *depths;
    CHECK(OSMesaGetDepthBuffer(context, &width, &height, &value_size, (void **)&depths));
    CHECK(width == SIZE && height == SIZE && value_size == 2);
    for (int i = 0; i < PIXEL_COUNT; i++)
        CHECK(depths[i] == (i < PIXEL_COUNT / 2 ? 0 : 0xFFFF));
}

DEFINE_MAIN(CASE(writing_the_client_buffer_keeps_the_image),
            CASE(replacing_the_client_buffer_keeps_the_image),
            CASE(changing_the_row_layout_keeps_the_image),
            CASE(pixels_can_be_read_into_the_client_buffer),
            CASE(a_resize_does_not_access_the_freed_buffer),
            CASE(a_16_bit_depth_buffer_has_2_bytes_per_value))
