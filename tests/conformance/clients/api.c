/* Every function of GL/osmesa.h. */
#include "client.h"

enum { WIDTH = 70, HEIGHT = 67, GUARD = 0x5A };

static GLint get_integer(GLint name)
{
    GLint value = -1;
    OSMesaGetIntegerv(name, &value);
    return value;
}

static void nothing_happens_without_a_context(void)
{
    GLint value = GUARD;
    CHECK(!OSMesaGetCurrentContext());
    draw_layers(1);
    glFinish();
    glGetIntegerv(GL_MAX_LIGHTS, &value);
    CHECK(value == GUARD && !glGetString(GL_VERSION) && !glGenLists(1));
    OSMesaDestroyContext(NULL);
}

static void invalid_arguments_are_rejected(void)
{
    const int core[] = {OSMESA_PROFILE, OSMESA_CORE_PROFILE, 0};
    const int later[] = {OSMESA_CONTEXT_MAJOR_VERSION, 2, 0};
    const int unknown[] = {0x7777, 1, 0};
    CHECK(!OSMesaCreateContextAttribs(core, NULL) && !OSMesaCreateContextAttribs(later, NULL));
    CHECK(!OSMesaCreateContextAttribs(unknown, NULL));
    CHECK(!OSMesaCreateContext(OSMESA_COLOR_INDEX, NULL) && !OSMesaCreateContext(0x7777, NULL));
    CHECK(!OSMesaGetProcAddress("glCreateShader") && !OSMesaGetProcAddress(""));

    GLubyte pixel[4], other[4];
    OSMesaContext context = create_context(OSMESA_RGBA, pixel, 1, 1);
    CHECK(!OSMesaMakeCurrent(context, NULL, GL_UNSIGNED_BYTE, 1, 1));
    CHECK(!OSMesaMakeCurrent(context, other, GL_UNSIGNED_BYTE, 0, 1));
    CHECK(!OSMesaMakeCurrent(context, other, GL_UNSIGNED_BYTE, 1, -1));
    CHECK(!OSMesaMakeCurrent(context, other, GL_UNSIGNED_BYTE, get_integer(OSMESA_MAX_WIDTH) + 1, 1));
    CHECK(!OSMesaMakeCurrent(context, other, GL_DOUBLE, 1, 1));
    OSMesaColorClamp(GL_TRUE);
    OSMesaPostprocess(context, "pp_nored", 1);
    draw_layers(9);
    glFinish();
    CHECK(is_filled(pixel, 1, 9));
    OSMesaDestroyContext(context);
    CHECK(!OSMesaGetCurrentContext());
}

/* Every way of drawing, each reaching past all four sides. */
static void draw_past_edges(void)
{
    static GLubyte image[100 * 100 * 4];
    memset(image, 0xFF, sizeof image);
    glClear(GL_COLOR_BUFFER_BIT);
    glViewport(-20, -20, WIDTH + 40, HEIGHT + 40);
    glRasterPos2f(-0.9f, -0.9f);
    glDrawPixels(100, 100, GL_RGBA, GL_UNSIGNED_BYTE, image);
    glBitmap(100, 100, 0, 0, 0, 0, image);
    glCopyPixels(0, 0, 100, 100, GL_COLOR);
    glPointSize(60);
    glLineWidth(60);
    for (GLenum mode = GL_POINT; mode <= GL_FILL; mode++) {
        glPolygonMode(GL_FRONT, mode);
        glRectf(-0.7f, -0.7f, 0.7f, 0.7f);
    }
    glViewport(0, 0, WIDTH, HEIGHT);
}

/* The bottom row is to be `bottom_pixel` and the rest zero; all around them are guard bytes. */
static void check_layout(GLenum format, int size, const void *bottom_pixel, int row_length, int y_up)
{
    int stride = size * (row_length ? row_length : WIDTH), margin = 2 * stride;
    int bytes = 2 * margin + HEIGHT * stride;
    GLubyte *memory = memset(malloc(bytes), GUARD, bytes), *expected = memset(malloc(bytes), GUARD, bytes);
    OSMesaContext context = create_context(format, memory + margin, WIDTH, HEIGHT);
    OSMesaPixelStore(OSMESA_ROW_LENGTH, row_length);
    OSMesaPixelStore(OSMESA_Y_UP, y_up);
    CHECK(get_integer(OSMESA_FORMAT) == (GLint)format && get_integer(OSMESA_Y_UP) == y_up);
    CHECK(get_integer(OSMESA_ROW_LENGTH) == row_length);
    draw_past_edges();
    glFinish();
    glClear(GL_COLOR_BUFFER_BIT);
    glColor4ub(0xFF, 0x82, 0x00, 0x40);
    glRectf(-1, -1, 1, -1 + 2.0f / HEIGHT);
    glFinish();

    for (int y = 0; y < HEIGHT; y++)
        memset(expected + margin + y * stride, 0, size * WIDTH);
    for (int x = 0; x < WIDTH; x++)
        memcpy(expected + margin + (y_up ? 0 : HEIGHT - 1) * stride + x * size, bottom_pixel, size);
    CHECK(!memcmp(memory, expected, bytes));
    GLubyte read[4];
    glReadPixels(WIDTH - 1, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, read);
    CHECK(!memcmp(read, (GLubyte[]){0xFF, 0x82, 0x00, size == 4 ? 0x40 : 0xFF}, 4));
    CHECK(glGetError() == GL_NO_ERROR);
    OSMesaDestroyContext(context);
    free(memory);
    free(expected);
}

static void every_layout_is_written_exactly(void)
{
    for (int y_up = 0; y_up < 2; y_up++)
        for (int row_length = 0; row_length <= WIDTH + 3; row_length += WIDTH + 3) {
            check_layout(OSMESA_RGBA, 4, "\xFF\x82\x00\x40", row_length, y_up);
            check_layout(OSMESA_BGRA, 4, "\x00\x82\xFF\x40", row_length, y_up);
            check_layout(OSMESA_ARGB, 4, "\x40\xFF\x82\x00", row_length, y_up);
            check_layout(OSMESA_RGB, 3, "\xFF\x82\x00", row_length, y_up);
            check_layout(OSMESA_BGR, 3, "\x00\x82\xFF", row_length, y_up);
            check_layout(OSMESA_RGB_565, 2, &(GLushort){31 << 11 | 32 << 5}, row_length, y_up);
        }
}

static void buffers_can_be_fetched(void)
{
    static GLubyte pixels[HEIGHT * WIDTH * 4];
    const int attributes[] = {OSMESA_FORMAT, OSMESA_BGRA, OSMESA_DEPTH_BITS, 24, OSMESA_CONTEXT_MAJOR_VERSION, 1,
                              OSMESA_CONTEXT_MINOR_VERSION, 1, OSMESA_PROFILE, OSMESA_COMPAT_PROFILE, 0};
    OSMesaContext context = OSMesaCreateContextAttribs(attributes, NULL);
    CHECK(OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, WIDTH, HEIGHT));
    CHECK(OSMesaGetCurrentContext() == context && get_integer(OSMESA_TYPE) == GL_UNSIGNED_BYTE);
    CHECK(get_integer(OSMESA_WIDTH) == WIDTH && get_integer(OSMESA_HEIGHT) == HEIGHT);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDepthRange(0, 0);
    glRectf(-1, -1, 1, -1 + 2.0f / HEIGHT);

    GLint width, height, detail;
    void *buffer;
    CHECK(OSMesaGetColorBuffer(context, &width, &height, &detail, &buffer));
    CHECK(width == WIDTH && height == HEIGHT && detail == OSMESA_BGRA && buffer == pixels);
    CHECK(OSMesaGetDepthBuffer(context, &width, &height, &detail, &buffer));
    CHECK(width == WIDTH && height == HEIGHT && detail == 4);
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        CHECK((((GLuint *)buffer)[at] & 0xFFFFFF) == (at < WIDTH ? 0 : 0xFFFFFF));
    OSMesaDestroyContext(context);
}

static void shared_objects_outlive_their_context(void)
{
    GLubyte first[4], second[4];
    OSMesaContext creator = create_context(OSMESA_RGBA, first, 1, 1);
    OSMesaContext shared = OSMesaCreateContext(OSMESA_RGBA, creator);
    glNewList(1, GL_COMPILE);
    glBindTexture(GL_TEXTURE_2D, 5);
    glEnable(GL_TEXTURE_2D);
    glRectf(-1, -1, 1, 1);
    glEndList();
    glBindTexture(GL_TEXTURE_2D, 5);
    glTexImage2D(GL_TEXTURE_2D, 0, 3, 1, 1, 0, GL_RED, GL_UNSIGNED_BYTE, "\x2A");
    OSMesaContext unshared = create_context(OSMESA_RGBA, second, 1, 1);
    CHECK(!glIsList(1) && !glIsTexture(5));
    OSMesaDestroyContext(creator);
    CHECK(OSMesaGetCurrentContext() == unshared);
    CHECK(OSMesaMakeCurrent(shared, second, GL_UNSIGNED_BYTE, 1, 1));
    glCallList(1);
    glFinish();
    CHECK(is_filled(second, 1, 0x2A));
    OSMesaDestroyContext(unshared);
    OSMesaDestroyContext(shared);
}

/* Each buffer is protected at the moment when a program might free it. */
static void a_released_buffer_is_not_accessed(void)
{
    enum { SIZE = 256, PIXEL_COUNT = SIZE * SIZE, BYTES = 4 * PIXEL_COUNT };
    GLubyte *a = map_pages(BYTES), *b = map_pages(BYTES), *c = map_pages(BYTES), *d = map_pages(2 * BYTES);
    OSMesaContext first = create_context(OSMESA_RGBA, a, SIZE, SIZE);
    draw_layers(1);
    protect_pages(a, BYTES);
    CHECK(OSMesaMakeCurrent(first, b, GL_UNSIGNED_BYTE, SIZE, SIZE));
    draw_layers(2);
    OSMesaContext second = create_context(OSMESA_RGBA, c, SIZE, SIZE);
    CHECK(is_filled(b, PIXEL_COUNT, 2));
    protect_pages(b, BYTES);
    OSMesaDestroyContext(first);

    /* A resize, by a program that frees the old buffer first. */
    draw_layers(3);
    glFinish();
    protect_pages(c, BYTES);
    CHECK(OSMesaMakeCurrent(second, d, GL_UNSIGNED_BYTE, 2 * SIZE, SIZE));
    glViewport(0, 0, 2 * SIZE, SIZE);
    draw_layers(4);
    glFinish();
    CHECK(is_filled(d, 2 * PIXEL_COUNT, 4));
    protect_pages(d, 2 * BYTES);
    OSMesaDestroyContext(second);
}

int main(void)
{
    nothing_happens_without_a_context();
    invalid_arguments_are_rejected();
    every_layout_is_written_exactly();
    buffers_can_be_fetched();
    shared_objects_outlive_their_context();
    a_released_buffer_is_not_accessed();
    nothing_happens_without_a_context();
    return 0;
}
