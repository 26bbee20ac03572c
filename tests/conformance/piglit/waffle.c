/*
 * A replacement for libwaffle-1.so.0 that runs unmodified piglit binaries,
 * headless, on the OSMesa library named by $OSMESA_LIBRARY.
 *
 * The library must export these three functions; nothing else is used:
 *
 *   OSMesaCreateContextExt(GL_RGBA, depth, stencil, accum, NULL)
 *       depth/stencil is 0/0, 24/0 or 24/8; accum is 0 or 16.
 *   OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, width, height)
 *       The first call must set the viewport and scissor box to that size.
 *       The buffer is never read here: tests use glReadPixels.
 *   OSMesaGetProcAddress(name)
 *       Must return every gl* function, those of OpenGL 1.0 and 1.1 included.
 *
 * Every window is single-buffered RGBA8, whatever the test asks for.
 */
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GL_UNSIGNED_BYTE = 0x1401, GL_RGBA = 0x1908 };

/* Values fixed by the waffle ABI. */
enum {
    ERROR_UNSUPPORTED = 0x12,
    ATTR_DEPTH_SIZE = 0x205,
    ATTR_STENCIL_SIZE = 0x206,
    ATTR_SAMPLE_BUFFERS = 0x207,
    ATTR_API = 0x20a,
    API_OPENGL = 0x20b,
    ATTR_PROFILE = 0x210,
    PROFILE_CORE = 0x211,
    ATTR_ACCUM_BUFFER = 0x213,
    ATTR_FORWARD_COMPATIBLE = 0x215,
};

struct error_info { int code; const char *message; size_t length; };
struct config { int depth, stencil, accum; };
struct window { int width, height; void *pixels; };

static struct {
    void *(*create)(unsigned format, int depth, int stencil, int accum, void *share);
    unsigned char (*make_current)(void *context, void *buffer, unsigned type, int w, int h);
    void *(*get_proc)(const char *name);
} osmesa;

static struct error_info last_error = { 0, "", 0 };

static _Noreturn void exit_with_error(const char *what, const char *detail)
{
    fprintf(stderr, "waffle_osmesa: %s: %s\n", what, detail);
    exit(1);
}

static void *set_error(const char *message)
{
    last_error = (struct error_info){ ERROR_UNSUPPORTED, message, strlen(message) };
    return NULL;
}

static void *allocate(size_t count, size_t size)
{
    void *p = calloc(count, size);
    if (!p)
        exit_with_error("calloc", "out of memory");
    return p;
}

static void *load_symbol(void *library, const char *name)
{
    void *p = dlsym(library, name);
    if (!p)
        exit_with_error("the library does not export", name);
    return p;
}

/* Attribute lists are key/value pairs ending in 0. Absent keys read as 0. */
static int32_t get_attribute(const int32_t *list, int32_t key)
{
    for (; list && list[0]; list += 2)
        if (list[0] == key)
            return list[1];
    return 0;
}

int32_t waffle_attrib_list_length(const int32_t *list)
{
    int32_t pairs = 0;
    while (list && list[2 * pairs])
        pairs++;
    return pairs;
}

const struct error_info *waffle_error_get_info(void) { return &last_error; }
const char *waffle_error_to_string(int code) { return code ? "unsupported" : "no error"; }

bool waffle_init(const int32_t *attributes)
{
    (void)attributes;
    const char *path = getenv("OSMESA_LIBRARY");
    if (!path || !*path)
        exit_with_error("OSMESA_LIBRARY", "not set");
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        exit_with_error("dlopen", dlerror());
    osmesa.create = load_symbol(library, "OSMesaCreateContextExt");
    osmesa.make_current = load_symbol(library, "OSMesaMakeCurrent");
    osmesa.get_proc = load_symbol(library, "OSMesaGetProcAddress");
    return true;
}

void *waffle_get_proc_address(const char *name)
{
    void *function = osmesa.get_proc(name);
    return function ? function : set_error("OSMesaGetProcAddress returned NULL");
}

void *waffle_dl_sym(int32_t api, const char *name)
{
    (void)api;
    return waffle_get_proc_address(name);
}

void *waffle_display_connect(const char *name) { (void)name; return &osmesa; }
bool waffle_display_disconnect(void *display) { (void)display; return true; }

/* The requested version is ignored: piglit checks GL_VERSION itself. */
struct config *waffle_config_choose(void *display, const int32_t *attributes)
{
    (void)display;
    if (get_attribute(attributes, ATTR_API) != API_OPENGL ||
        get_attribute(attributes, ATTR_PROFILE) == PROFILE_CORE ||
        get_attribute(attributes, ATTR_FORWARD_COMPATIBLE) > 0)
        return set_error("only legacy desktop OpenGL contexts are offered");
    if (get_attribute(attributes, ATTR_SAMPLE_BUFFERS) > 0)
        return set_error("multisampled windows are not offered");

    struct config *config = allocate(1, sizeof *config);
    if (get_attribute(attributes, ATTR_STENCIL_SIZE) > 0)
        config->stencil = 8;
    /* Mesa gives a stencil buffer only together with a depth buffer. */
    if (get_attribute(attributes, ATTR_DEPTH_SIZE) > 0 || config->stencil)
        config->depth = 24;
    if (get_attribute(attributes, ATTR_ACCUM_BUFFER) > 0)
        config->accum = 16;
    return config;
}

bool waffle_config_destroy(struct config *config) { free(config); return true; }

void *waffle_context_create(struct config *config, void *share)
{
    void *context = osmesa.create(GL_RGBA, config->depth, config->stencil, config->accum, share);
    return context ? context : set_error("OSMesaCreateContextExt returned NULL");
}

/* Leaked on purpose: piglit calls this at exit, where Mesa 22.3 can crash. */
bool waffle_context_destroy(void *context) { (void)context; return true; }

struct window *waffle_window_create(struct config *config, int32_t width, int32_t height)
{
    (void)config;
    struct window *window = allocate(1, sizeof *window);
    *window = (struct window){ width, height, allocate((size_t)width * height, 4) };
    return window;
}

/* The pixels are leaked on purpose: a context may still be bound to them. */
bool waffle_window_destroy(struct window *window) { free(window); return true; }
bool waffle_window_show(struct window *window) { (void)window; return true; }
bool waffle_window_swap_buffers(struct window *window) { (void)window; return true; }
void *waffle_window_get_native(struct window *window) { (void)window; return set_error("no native window"); }

bool waffle_make_current(void *display, struct window *window, void *context)
{
    (void)display;
    if (!window || !context)
        return true; /* Unbinding is not portable across OSMesa libraries. */
    if (osmesa.make_current(context, window->pixels, GL_UNSIGNED_BYTE, window->width, window->height))
        return true;
    set_error("OSMesaMakeCurrent returned GL_FALSE");
    return false;
}

/*
 * piglit does not get its gl* functions from waffle. It looks up those added
 * in 1.1 in libGLESv1_CM, those added in 2.0 in libGLESv2, and the rest, or any
 * it did not find, with glXGetProcAddressARB. So this file also replaces those
 * libraries and as libEGL. It exports no gl* function, so every lookup ends
 * here, and the system's GL is never loaded.
 */
void *glXGetProcAddressARB(const char *name)
{
    if (!osmesa.get_proc)
        exit_with_error(name, "looked up before waffle_init");
    return osmesa.get_proc(name);
}

void *glXGetProcAddress(const char *name) { return glXGetProcAddressARB(name); }

/* piglit's other GLX and EGL imports: calling one fails the test. */
#define TRAP(name) void name(void) { exit_with_error(#name, "GLX and EGL are not available"); }
TRAP(glXChooseVisual) TRAP(glXCreateContext) TRAP(glXCreateNewContext)
TRAP(glXCreatePixmap) TRAP(glXDestroyContext) TRAP(glXGetCurrentDisplay)
TRAP(glXGetCurrentDrawable) TRAP(glXGetFBConfigAttrib) TRAP(glXGetFBConfigs)
TRAP(glXGetVisualFromFBConfig) TRAP(glXMakeCurrent) TRAP(glXQueryExtension)
TRAP(glXQueryExtensionsString) TRAP(glXQueryVersion)
TRAP(eglBindAPI) TRAP(eglGetDisplay) TRAP(eglGetError) TRAP(eglGetProcAddress)
TRAP(eglQueryString)
