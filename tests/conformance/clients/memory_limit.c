/* Under a limit on memory, whatever doesn't fit raises GL_OUT_OF_MEMORY, and the context goes on working. */
#include "client.h"

#include <sys/resource.h>
#include <unistd.h>

enum { SIZE = 256, PIXEL_COUNT = SIZE * SIZE, MAX_SIZE = 16384, HEADROOM_BYTES = 96 << 20, LARGE_COUNT = 1 << 26 };

static GLubyte pixels[4 * PIXEL_COUNT];

static void limit_address_space(void)
{
    FILE *file = fopen("/proc/self/statm", "r");
    size_t used;
    CHECK(file && fscanf(file, "%zu", &used) == 1 && !fclose(file));
    rlim_t limit = used * getpagesize() + HEADROOM_BYTES;
    CHECK(!setrlimit(RLIMIT_AS, &(struct rlimit){limit, limit}));
}

static void check_context_usable(const char *what, int may_succeed)
{
    static GLubyte red;
    fprintf(stderr, "%s\n", what);
    GLenum error = glGetError();
    CHECK(error == GL_OUT_OF_MEMORY || (may_succeed && error == GL_NO_ERROR));
    draw_layers(++red);
    glFinish();
    CHECK(is_filled(pixels, PIXEL_COUNT, red) && glGetError() == GL_NO_ERROR);
}

#define EXPECT_OUT_OF_MEMORY(...) do { __VA_ARGS__; check_context_usable(#__VA_ARGS__, 0); } while (0)
/* For work that an implementation can do a piece at a time. */
#define ALLOW_OUT_OF_MEMORY(...) do { __VA_ARGS__; check_context_usable(#__VA_ARGS__, 1); } while (0)
#define IN_LIST(...) do { glNewList(1, GL_COMPILE); __VA_ARGS__; glEndList(); glDeleteLists(1, 1); } while (0)

static void submit_many_vertices(GLenum mode)
{
    glBegin(mode);
    for (int i = 0; i < LARGE_COUNT / 16; i++) {
        glColor4f(i & 1, 0, 0, 1);
        glTexCoord4f(i & 1, 0, 0, 1);
        glVertex4f(2, 2, i & 1, 1);
    }
    glEnd();
}

static void submit_many_commands(void)
{
    for (int i = 0; i < LARGE_COUNT / 64; i++)
        glMultMatrixd((GLdouble[16]){i}), glMultMatrixd((GLdouble[16]){1});
}

int main(void)
{
    /* Zeroes that take address space before the limit, and no memory. */
    GLubyte *huge = map_pages((size_t)4 * MAX_SIZE * MAX_SIZE);
    OSMesaContext context = create_context(OSMESA_RGBA, pixels, SIZE, SIZE);
    ALLOW_OUT_OF_MEMORY(draw_layers(0));
    limit_address_space();

    EXPECT_OUT_OF_MEMORY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, MAX_SIZE, MAX_SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE, huge));
    EXPECT_OUT_OF_MEMORY(glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, MAX_SIZE, MAX_SIZE, 0, GL_RGBA, GL_FLOAT, NULL));
    EXPECT_OUT_OF_MEMORY(glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, MAX_SIZE, MAX_SIZE, 0));
    ALLOW_OUT_OF_MEMORY(glDrawPixels(MAX_SIZE, MAX_SIZE / 4, GL_RGBA, GL_UNSIGNED_BYTE, huge));
    ALLOW_OUT_OF_MEMORY(glCopyPixels(0, 0, MAX_SIZE, MAX_SIZE, GL_COLOR));
    ALLOW_OUT_OF_MEMORY(glReadPixels(0, 0, MAX_SIZE, MAX_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, huge));
    ALLOW_OUT_OF_MEMORY(glBitmap(4 * MAX_SIZE, 2 * MAX_SIZE, 0, 0, 0, 0, huge));
    EXPECT_OUT_OF_MEMORY(IN_LIST(glDrawPixels(MAX_SIZE, MAX_SIZE, GL_RGBA, GL_UNSIGNED_BYTE, huge)));
    EXPECT_OUT_OF_MEMORY(IN_LIST(glCallLists(LARGE_COUNT, GL_UNSIGNED_INT, huge)));
    EXPECT_OUT_OF_MEMORY(IN_LIST(glPrioritizeTextures(LARGE_COUNT, (GLuint *)huge, (GLfloat *)huge)));
    EXPECT_OUT_OF_MEMORY(IN_LIST(submit_many_commands()));
    ALLOW_OUT_OF_MEMORY(IN_LIST(submit_many_vertices(GL_TRIANGLES)));
    ALLOW_OUT_OF_MEMORY(submit_many_vertices(GL_POLYGON));
    glInterleavedArrays(GL_V3F, 0, huge + (512 << 20));
    ALLOW_OUT_OF_MEMORY(glDrawArrays(GL_TRIANGLES, 0, LARGE_COUNT / 8));
    EXPECT_OUT_OF_MEMORY(IN_LIST(glDrawArrays(GL_TRIANGLES, 0, LARGE_COUNT / 2)));
    ALLOW_OUT_OF_MEMORY(glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, (GLuint[]){0, 1, LARGE_COUNT / 2}));
    ALLOW_OUT_OF_MEMORY(glDeleteLists(glGenLists(LARGE_COUNT), LARGE_COUNT));

    CHECK(!OSMesaMakeCurrent(context, huge, GL_UNSIGNED_BYTE, MAX_SIZE, MAX_SIZE));
    ALLOW_OUT_OF_MEMORY(CHECK(OSMesaGetCurrentContext() == context));
    OSMesaDestroyContext(context);
    return 0;
}
