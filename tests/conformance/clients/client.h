/* What the C clients share. They know the library only through Mesa's headers. */
#define _GNU_SOURCE
#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

/* Two libraries have this soname; the test says which one it means. */
static inline void check_renderer(const GLubyte *renderer)
{
    const char *expected = getenv("GL_LAYOUT_LIBRARY");
    CHECK(renderer && expected && !strncmp((const char *)renderer, expected, strlen(expected)));
}

static inline OSMesaContext create_context(GLenum format, void *buffer, int width, int height)
{
    OSMesaContext context = OSMesaCreateContextExt(format, 24, 8, 0, NULL);
    GLenum type = format == OSMESA_RGB_565 ? GL_UNSIGNED_SHORT_5_6_5 : GL_UNSIGNED_BYTE;
    CHECK(context && OSMesaMakeCurrent(context, buffer, type, width, height));
    check_renderer(glGetString(GL_RENDERER));
    return context;
}

/* Memory that faults on any access after protect_pages. */
static inline GLubyte *map_pages(size_t bytes)
{
    void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(start != MAP_FAILED);
    return start;
}

static inline void protect_pages(void *start, size_t bytes) { CHECK(!mprotect(start, bytes, PROT_NONE)); }

/* Covers the viewport several times over, which is enough work for a library to use its threads. */
static inline void draw_layers(GLubyte red)
{
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glColor4ub(red, 0, 0, 255);
    for (int layer = 0; layer < 8; layer++)
        glRectf(-1, -1, 1, 1);
    glDisable(GL_BLEND);
}

static inline int is_filled(const GLubyte *rgba, size_t pixels, GLubyte red)
{
    const GLubyte expected[] = {red, 0, 0, 255};
    return !memcmp(rgba, expected, 4) && !memcmp(rgba, rgba + 4, 4 * (pixels - 1));
}

/* A client with several cases runs the one that its argument names. */
struct test_case { const char *name; void (*run)(void); };
#define CASE(function) {#function, function}
#define DEFINE_MAIN(...) \
    int main(int argc, char **argv) \
    { \
        const struct test_case cases[] = {__VA_ARGS__}; \
        for (size_t i = 0; argc == 2 && i < sizeof cases / sizeof *cases; i++) \
            if (!strcmp(argv[1], cases[i].name)) \
                return cases[i].run(), 0; \
        CHECK(!"the argument names a case"); \
    }
