/* GLX cases. The argument names one. */
#include "common.h"
#define GLX_GLXEXT_PROTOTYPES
#include <GL/glx.h>
#include <X11/Xproto.h>
#include <GL/glxproto.h>
#include <dirent.h>
#include <fenv.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 131, HEIGHT = 70 };

static Display *display;
static XVisualInfo *visual;
static int last_error;

static int record_error(Display *display, XErrorEvent *event)
{
    last_error = event->error_code;
    return 0;
}

static int take_error(void)
{
    XSync(display, False);
    int error = last_error;
    last_error = 0;
    return error;
}

static Window create_window(XVisualInfo *visual)
{
    Window root = DefaultRootWindow(display);
    XSetWindowAttributes attributes = {.colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
    Window window = XCreateWindow(display, root, 0, 0, WIDTH, HEIGHT, 0, visual->depth, InputOutput, visual->visual,
                                  CWColormap | CWBorderPixel, &attributes);
    XMapWindow(display, window);
    return window;
}

/* Makes a new context current in a new window. */
static Window start_window(int is_double_buffered)
{
    int attributes[] = {GLX_RGBA, GLX_DEPTH_SIZE, 1, is_double_buffered ? GLX_DOUBLEBUFFER : None, None};
    CHECK(visual = glXChooseVisual(display, 0, attributes));
    Window window = create_window(visual);
    CHECK(glXMakeCurrent(display, window, glXCreateContext(display, visual, NULL, True)));
    check_renderer();
    return window;
}

static GLint get_integer(GLenum name)
{
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

static int get_attribute(GLXFBConfig config, int name)
{
    int value;
    CHECK(glXGetFBConfigAttrib(display, config, name, &value) == Success);
    return value;
}

static void every_config_draws(void)
{
    int count;
    GLXFBConfig *configs = glXGetFBConfigs(display, 0, &count);
    CHECK(count >= 32);
    for (GLXFBConfig *config = configs; config < configs + count; config++) {
        Window window = create_window(glXGetVisualFromFBConfig(display, *config));
        GLXWindow glx_window = glXCreateWindow(display, *config, window, NULL);
        GLXPbuffer pbuffer = glXCreatePbuffer(display, *config, (int[]){GLX_PBUFFER_WIDTH, 20, GLX_PBUFFER_HEIGHT, 10, None});
        GLXContext context = glXCreateNewContext(display, *config, GLX_RGBA_TYPE, NULL, True);
        CHECK(glXMakeContextCurrent(display, glx_window, glx_window, context));
        int pairs[][2] = {{GL_DOUBLEBUFFER, GLX_DOUBLEBUFFER}, {GL_SAMPLES, GLX_SAMPLES}, {GL_ALPHA_BITS, GLX_ALPHA_SIZE},
                          {GL_DEPTH_BITS, GLX_DEPTH_SIZE}, {GL_STENCIL_BITS, GLX_STENCIL_SIZE},
                          {GL_ACCUM_RED_BITS, GLX_ACCUM_RED_SIZE}};
        for (int index = 0; index < 6; index++)
            CHECK(get_integer(pairs[index][0]) == get_attribute(*config, pairs[index][1]));
        draw_frame(BLUE, RED);
        glXSwapBuffers(display, glx_window);
        CHECK(shows_frame(display, window, WIDTH, HEIGHT, BLUE, RED));

        CHECK(glXMakeContextCurrent(display, pbuffer, pbuffer, context));
        glViewport(0, 0, 20, 10);
        draw_frame(GREEN, WHITE);
        CHECK(read_gl_pixel(9, 4) == WHITE && read_gl_pixel(10, 4) == GREEN && !glGetError());
        CHECK(glXMakeCurrent(display, None, NULL));
        glXDestroyContext(display, context);
        glXDestroyPbuffer(display, pbuffer);
        glXDestroyWindow(display, glx_window);
        XDestroyWindow(display, window);
    }
}

static void swapped_frames_precede_later_requests(void)
{
    Window window = start_window(1);
    unsigned colors[] = {RED, GREEN, BLUE};
    for (int frame = 0; frame < 60; frame++) {
        if (frame == 40)
            XGrabServer(display);
        /* Enough work that the frame is unfinished when the swap returns. */
        glEnable(GL_BLEND);
        draw_frame(colors[frame % 3], WHITE);
        glBlendFunc(GL_DST_COLOR, GL_ZERO);
        for (int layer = 0; layer < 300; layer++)
            glRectf(-1, -1, 1, 1);
        glBlendFunc(GL_ONE, GL_ZERO);
        glXSwapBuffers(display, window);
        if (frame % 4 == 0)
            CHECK(shows_frame(display, window, WIDTH, HEIGHT, colors[frame % 3], WHITE));
    }
    glReadBuffer(GL_FRONT);
    CHECK(read_gl_pixel(WIDTH - 1, 0) == BLUE);
    draw_frame(RED, RED);
    glFinish();
    CHECK(shows_frame(display, window, WIDTH, HEIGHT, BLUE, WHITE));
    CHECK(!XPending(display));
}

static void single_buffered_windows_present_at_flush(void)
{
    Window window = start_window(0);
    CHECK(get_integer(GL_DRAW_BUFFER) == GL_FRONT);
    draw_frame(GREEN, RED);
    glFlush();
    CHECK(shows_frame(display, window, WIDTH, HEIGHT, GREEN, RED));
    XResizeWindow(display, window, 300, 200);
    glViewport(0, 0, 300, 200);
    draw_frame(BLUE, WHITE);
    glXWaitGL();
    CHECK(shows_frame(display, window, 300, 200, BLUE, WHITE));
}

static void pixmaps_mix_x_and_gl_rendering(void)
{
    start_window(0);
    Pixmap pixmap = XCreatePixmap(display, DefaultRootWindow(display), WIDTH, HEIGHT, 24);
    GC gc = XCreateGC(display, pixmap, GCForeground, &(XGCValues){.foreground = BLUE});
    XFillRectangle(display, pixmap, gc, 0, 0, WIDTH, HEIGHT);
    CHECK(glXMakeCurrent(display, glXCreateGLXPixmap(display, visual, pixmap), glXGetCurrentContext()));
    glRectf(-1, -1, 0, 0);
    glXWaitGL();
    CHECK(shows_frame(display, pixmap, WIDTH, HEIGHT, BLUE, WHITE));
    XSetForeground(display, gc, RED);
    XDrawPoint(display, pixmap, gc, 5, 0);
    glXWaitX();
    CHECK(read_gl_pixel(5, HEIGHT - 1) == RED && read_gl_pixel(0, 0) == WHITE);
}

static void *bind_on_thread(void *context)
{
    Window window = create_window(visual);
    return (void *)(long)glXMakeCurrent(display, window, context);
}

static int can_bind_on_thread(GLXContext context)
{
    pthread_t thread;
    void *result;
    CHECK(!pthread_create(&thread, NULL, bind_on_thread, context) && !pthread_join(thread, &result));
    return result != NULL;
}

static void contexts_share_objects_and_drawables(void)
{
    Window window = start_window(1);
    GLXContext first = glXGetCurrentContext(), second = glXCreateContext(display, visual, first, True);
    glNewList(1, GL_COMPILE);
    glRectf(-1, -1, 0, 0);
    glEndList();
    draw_frame(GREEN, GREEN);
    glColor3f(1, 0, 0);
    glXCopyContext(display, first, second, GL_CURRENT_BIT);
    CHECK(glXMakeCurrent(display, window, second));
    glXDestroyContext(display, second);
    glCallList(1);
    glXSwapBuffers(display, window);
    CHECK(shows_frame(display, window, WIDTH, HEIGHT, GREEN, RED));

    /* A thread that exits releases its context. */
    CHECK(can_bind_on_thread(first) && glXMakeCurrent(display, window, first));
    XSetErrorHandler(record_error);
    CHECK(!can_bind_on_thread(first) && take_error() == BadAccess);
}

static void fonts_match_x_text(void)
{
    Window window = start_window(1);
    Font font = XLoadFont(display, "fixed");
    const char text[] = "Quickly jump_ {|}";
    glXUseXFont(font, 0, 256, 1000);
    draw_frame(0, 0);
    glColor3f(1, 1, 1);
    glWindowPos2i(3, 20);
    glListBase(1000);
    glCallLists(strlen(text), GL_UNSIGNED_BYTE, text);

    Pixmap expected = XCreatePixmap(display, window, WIDTH, HEIGHT, 24);
    GC gc = XCreateGC(display, expected, GCFont | GCForeground, &(XGCValues){.font = font});
    XFillRectangle(display, expected, gc, 0, 0, WIDTH, HEIGHT);
    XSetForeground(display, gc, WHITE);
    XDrawString(display, expected, gc, 3, HEIGHT - 20, text, strlen(text));
    XImage *image = XGetImage(display, expected, 0, 0, WIDTH, HEIGHT, AllPlanes, ZPixmap);
    int white_count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            CHECK(read_gl_pixel(x, HEIGHT - 1 - y) == (XGetPixel(image, x, y) & WHITE));
            white_count += XGetPixel(image, x, y) != 0;
        }
    CHECK(white_count > 100);
}

static void unsupported_requests_raise_x_errors(void)
{
    PFNGLXCREATECONTEXTATTRIBSARBPROC create = (void *)glXGetProcAddress((const GLubyte *)"glXCreateContextAttribsARB");
    PFNGLXSWAPINTERVALEXTPROC set_interval = (void *)glXGetProcAddress((const GLubyte *)"glXSwapIntervalEXT");
    int count, error_base, event_base;
    CHECK(glXQueryExtension(display, &error_base, &event_base));
    GLXFBConfig config = *glXChooseFBConfig(display, 0, NULL, &count);
    XSetErrorHandler(record_error);
    enum { MAJOR = GLX_CONTEXT_MAJOR_VERSION_ARB, MINOR = GLX_CONTEXT_MINOR_VERSION_ARB, PROFILE = GLX_CONTEXT_PROFILE_MASK_ARB };
    CHECK(create(display, config, NULL, True, (int[]){MAJOR, 1, MINOR, 5, None}) && !take_error());
    CHECK(!create(display, config, NULL, True, (int[]){MAJOR, 2, None}) && take_error() == error_base + GLXBadFBConfig);
    CHECK(!create(display, config, NULL, True, (int[]){MAJOR, 3, MINOR, 2, PROFILE, GLX_CONTEXT_CORE_PROFILE_BIT_ARB, None}));
    CHECK(take_error() == error_base + GLXBadFBConfig);
    CHECK(!create(display, config, NULL, True, (int[]){PROFILE, GLX_CONTEXT_ES_PROFILE_BIT_EXT, None}));
    CHECK(take_error() == error_base + GLXBadProfileARB);
    CHECK(!create(display, config, NULL, True, (int[]){MAJOR, 1, MINOR, 6, None}) && take_error() == BadMatch);
    CHECK(!glXCreatePbuffer(display, config, (int[]){GLX_PBUFFER_WIDTH, 1 << 20, None}) && take_error() == BadAlloc);
    CHECK(!glXChooseVisual(display, 0, (int[]){GLX_BUFFER_SIZE, 8, None}));
    CHECK(!glXChooseFBConfig(display, 0, (int[]){GLX_STEREO, True, None}, &count) && count == 0);

    Window window = start_window(1);
    unsigned interval;
    set_interval(display, window, 0);
    glXQueryDrawable(display, window, GLX_SWAP_INTERVAL_EXT, &interval);
    CHECK(interval == 0);
    set_interval(display, window, -1);
    CHECK(take_error() == BadValue);
}

typedef struct {
    long heap_bytes, segment_count, descriptor_count;
} Usage;

static Usage measure_usage(void)
{
    XSync(display, False);
    Usage usage = {mallinfo2().uordblks + mallinfo2().hblkhd};
    FILE *segments = fopen("/proc/sysvipc/shm", "r");
    char line[512];
    for (int creator; fgets(line, sizeof line, segments);)
        usage.segment_count += sscanf(line, "%*s %*s %*s %*s %d", &creator) == 1 && creator == getpid();
    fclose(segments);
    DIR *descriptors = opendir("/proc/self/fd");
    while (readdir(descriptors))
        usage.descriptor_count++;
    closedir(descriptors);
    return usage;
}

/* Runs `step` to warm up, and then `count` more times, which must use no more resources. */
static void check_for_leaks(void (*step)(int), int count)
{
    for (int index = 0; index < 100; index++)
        step(index);
    Usage before = measure_usage();
    for (int index = 0; index < count; index++)
        step(index);
    Usage after = measure_usage();
    fprintf(stderr, "the heap grew by %ld bytes; %ld segments\n", after.heap_bytes - before.heap_bytes, after.segment_count);
    CHECK(after.heap_bytes - before.heap_bytes < 256 << 10);
    CHECK(after.segment_count <= before.segment_count && after.descriptor_count == before.descriptor_count);
}

static void resize_and_draw(int index)
{
    int width = 4 + index % 100 * 3, height = 4 + index % 50 * 5;
    Window window = glXGetCurrentDrawable();
    XResizeWindow(display, window, width, height);
    glViewport(0, 0, width, height);
    draw_frame(index << 8 & GREEN, RED);
    glXSwapBuffers(display, window);
    if (index % 7 == 0)
        CHECK(shows_frame(display, window, width, height, index << 8 & GREEN, RED));
}

static void resizes_leak_nothing(void)
{
    start_window(1);
    check_for_leaks(resize_and_draw, 10000);
}

static void destroy_current_window(int index)
{
    Window window = create_window(visual);
    CHECK(glXMakeCurrent(display, window, glXGetCurrentContext()));
    for (int frame = 0; frame < 4; frame++) {
        if (frame == 2)
            XDestroyWindow(display, window);
        glViewport(0, 0, 10, 10);
        draw_frame(BLUE, RED);
        glXSwapBuffers(display, window);
    }
}

static void destroyed_windows_leak_nothing(void)
{
    start_window(1);
    check_for_leaks(destroy_current_window, 500);
}

static void close_display_with_current_context(int index)
{
    Window window = start_window(1);
    draw_frame(BLUE, RED);
    glXSwapBuffers(display, window);
    XFree(visual);
    XCloseDisplay(display);
    CHECK(display = XOpenDisplay(NULL));
}

static void closed_displays_leak_nothing(void)
{
    check_for_leaks(close_display_with_current_context, 100);
}

static void host_state_is_preserved(void)
{
    fesetround(FE_TOWARDZERO);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW | FE_INEXACT);
    Window window = start_window(1);
    draw_frame(BLUE, RED);
    glBegin(GL_POINTS);
    for (int index = 0; index < 20000; index++) {
        glColor3ub(1, 2, 3);
        glNormal3s(1, 2, 3);
        glTexCoord2i(0x7FFFFFF1, 1);
        glVertex3d(0.1, 1e300, 1e-300);
    }
    glEnd();
    for (int index = 0; index < 20000; index++) {
        glBegin(GL_POINTS);
        glVertex3f(0.1f, 3.3f, 0.7f);
        glEnd();
    }
    glXSwapBuffers(display, window);
    CHECK(shows_frame(display, window, WIDTH, HEIGHT, BLUE, RED));
    CHECK(fegetround() == FE_TOWARDZERO && !fetestexcept(FE_ALL_EXCEPT));
    fesetenv(FE_DFL_ENV);

    /* A child, forked with a frame in flight, draws through a connection of its own. */
    draw_frame(GREEN, RED);
    glXSwapBuffers(display, window);
    if (!fork()) {
        CHECK(display = XOpenDisplay(NULL));
        window = start_window(1);
        draw_frame(WHITE, BLUE);
        glXSwapBuffers(display, window);
        _exit(!shows_frame(display, window, WIDTH, HEIGHT, WHITE, BLUE));
    }
    int status;
    CHECK(wait(&status) > 0 && status == 0);

    /* The program closes every descriptor but its own, and opens a file in their place. */
    XSync(display, False);
    closefrom(ConnectionNumber(display) + 1);
    FILE *file = tmpfile();
    XRaiseWindow(display, window);
    draw_frame(RED, GREEN);
    glXSwapBuffers(display, window);
    CHECK(shows_frame(display, window, WIDTH, HEIGHT, RED, GREEN));
    XCloseDisplay(display);
    CHECK(!fseek(file, 0, SEEK_END) && ftell(file) == 0);
}

static void make_invalid_calls(void)
{
    start_window(1);
    glTexParameteri(GL_TEXTURE_2D, 0x2804, 0);
    CHECK(glGetError() == GL_INVALID_ENUM);
    CHECK(!glCreateProgram() && !glCreateProgram());
}

/* Starts glxgears, and waits for two different frames that show its three gears. */
static void observe_glxgears(void)
{
    pid_t child = fork();
    if (!child)
        _exit(execlp("glxgears", "glxgears", "-geometry", "300x300+0+0", NULL));
    int frame_count = 0, is_loaded = 0;
    for (unsigned long previous_hash = 0; frame_count < 2; usleep(20000)) {
        CHECK(!waitpid(child, NULL, WNOHANG));
        XImage *image = XGetImage(display, DefaultRootWindow(display), 0, 0, 300, 300, AllPlanes, ZPixmap);
        unsigned long hash = 0, red_count = 0, green_count = 0, blue_count = 0;
        for (int index = 0; index < 300 * 300; index++) {
            unsigned pixel = XGetPixel(image, index % 300, index / 300), red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
            red_count += red > 2 * (green + blue), green_count += green > 2 * (red + blue), blue_count += blue > 2 * (red + green);
            hash = hash * 31 + pixel;
        }
        XDestroyImage(image);
        if (red_count > 10000 && green_count > 3000 && blue_count > 3000 && hash != previous_hash)
            frame_count++, previous_hash = hash;
    }
    char line[4096];
    sprintf(line, "/proc/%d/maps", child);
    for (FILE *maps = fopen(line, "r"); fgets(line, sizeof line, maps);)
        is_loaded |= strstr(line, "libGLX_glruntime") != NULL;
    kill(child, SIGTERM);
    CHECK(is_loaded);
}

int main(int argc, char **argv)
{
    CHECK(argc == 2 && (display = XOpenDisplay(NULL)));
#define CASE(name) if (!strcmp(argv[1], #name)) return name(), 0
    CASE(every_config_draws);
    CASE(swapped_frames_precede_later_requests);
    CASE(single_buffered_windows_present_at_flush);
    CASE(pixmaps_mix_x_and_gl_rendering);
    CASE(contexts_share_objects_and_drawables);
    CASE(fonts_match_x_text);
    CASE(unsupported_requests_raise_x_errors);
    CASE(resizes_leak_nothing);
    CASE(destroyed_windows_leak_nothing);
    CASE(closed_displays_leak_nothing);
    CASE(host_state_is_preserved);
    CASE(make_invalid_calls);
    CASE(observe_glxgears);
    return 2;
}
