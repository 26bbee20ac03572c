/* EGL on the headless platforms, or on X11. */
#include "common.h"
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <fenv.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

static EGLDisplay display;
static EGLConfig config;
static EGLContext context;

static void initialize(EGLint surface_type)
{
    EGLint major, minor, count;
    CHECK(eglInitialize(display, &major, &minor) && major == 1 && minor == 5);
    EGLint attributes[] = {EGL_SURFACE_TYPE, surface_type, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_DEPTH_SIZE, 24, EGL_NONE};
    CHECK(eglChooseConfig(display, attributes, &config, 1, &count) && count == 1);
    CHECK(eglBindAPI(EGL_OPENGL_API) && (context = eglCreateContext(display, config, EGL_NO_CONTEXT, NULL)));
}

static void *check_context_is_busy(void *unused)
{
    CHECK(!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) && eglGetError() == EGL_BAD_ACCESS);
    /* The context lives until its thread releases it. */
    CHECK(eglDestroyContext(display, context));
    return NULL;
}

static void draw_headless(void)
{
    initialize(EGL_PBUFFER_BIT);
    CHECK(!eglCreateContext(display, config, EGL_NO_CONTEXT, (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE}));
    CHECK(eglGetError() == EGL_BAD_MATCH);

    CHECK(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
    check_renderer();
    CHECK(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_UNDEFINED);
    glClear(GL_COLOR_BUFFER_BIT);
    CHECK(glGetError() == GL_INVALID_FRAMEBUFFER_OPERATION);
    GLuint framebuffer, renderbuffer;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &renderbuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 8, 8);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    glViewport(0, 0, 8, 8);
    draw_frame(GREEN, RED);
    CHECK(read_gl_pixel(3, 3) == RED && read_gl_pixel(4, 3) == GREEN);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);

    /* The first surface sets the viewport. */
    EGLSurface pbuffer = eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, 200, EGL_HEIGHT, 100, EGL_NONE});
    CHECK(eglMakeCurrent(display, pbuffer, pbuffer, context));
    draw_frame(BLUE, WHITE);
    CHECK(eglSwapBuffers(display, pbuffer));
    EGLSync sync = eglCreateSync(display, EGL_SYNC_FENCE, NULL);
    CHECK(eglClientWaitSync(display, sync, 0, 0) == EGL_CONDITION_SATISFIED && eglDestroySync(display, sync));
    CHECK(read_gl_pixel(99, 49) == WHITE && read_gl_pixel(100, 49) == BLUE);

    int status;
    if (!fork()) {
        draw_frame(RED, GREEN);
        _exit(read_gl_pixel(0, 0) != GREEN);
    }
    CHECK(wait(&status) > 0 && status == 0);

    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, check_context_is_busy, NULL) && !pthread_join(thread, NULL));
    CHECK(eglDestroySurface(display, pbuffer) && eglTerminate(display));
    draw_frame(RED, GREEN);
    CHECK(read_gl_pixel(0, 0) == GREEN && !glGetError());
    CHECK(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT));
}

static void run_headless(void)
{
    fesetround(FE_UPWARD);
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    CHECK(eglInitialize(display = eglGetDisplay(EGL_DEFAULT_DISPLAY), NULL, NULL));
    /* The initial API is OpenGL ES. */
    CHECK(!eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, NULL) && eglGetError() == EGL_BAD_MATCH);
    draw_headless();
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    draw_headless();
    EGLDeviceEXT devices[2];
    EGLint count;
    CHECK(((PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT"))(2, devices, &count) && count == 1);
    display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[0], NULL);
    draw_headless();
    CHECK(fegetround() == FE_UPWARD && !dlopen("libX11-xcb.so.1", RTLD_LAZY | RTLD_NOLOAD));
}

/* EGL may have a connection of its own, if `native_display` is null. */
static void draw_in_window(Display *x_display, Display *native_display)
{
    Window window = XCreateSimpleWindow(x_display, DefaultRootWindow(x_display), 0, 0, 100, 80, 0, 0, 0);
    Pixmap pixmap = XCreatePixmap(x_display, window, 250, 130, 24);
    XMapWindow(x_display, window);
    XSync(x_display, False);
    display = eglGetDisplay(native_display);
    initialize(EGL_WINDOW_BIT);
    EGLSurface surface = eglCreatePlatformWindowSurface(display, config, &window, NULL);
    CHECK(!eglCreateWindowSurface(display, config, window, NULL) && eglGetError() == EGL_BAD_ALLOC);
    CHECK(eglMakeCurrent(display, surface, surface, context) && eglSwapInterval(display, 0));
    check_renderer();
    draw_frame(BLUE, RED);
    CHECK(eglSwapBuffers(display, surface) && shows_frame(x_display, window, 100, 80, BLUE, RED));

    EGLint width;
    XResizeWindow(x_display, window, 250, 130);
    XSync(x_display, False);
    CHECK(eglQuerySurface(display, surface, EGL_WIDTH, &width) && width == 250);
    glViewport(0, 0, 250, 130);
    draw_frame(GREEN, WHITE);
    CHECK(eglCopyBuffers(display, surface, pixmap) && shows_frame(x_display, pixmap, 250, 130, GREEN, WHITE));
    CHECK(eglSwapBuffers(display, surface) && shows_frame(x_display, window, 250, 130, GREEN, WHITE));

    XDestroyWindow(x_display, window);
    XSync(x_display, False);
    draw_frame(RED, RED);
    CHECK(!eglSwapBuffers(display, surface) && eglGetError() == EGL_BAD_NATIVE_WINDOW);
    CHECK(eglTerminate(display) && eglReleaseThread());
}

int main(int argc, char **argv)
{
    if (!strcmp(argv[1], "headless")) {
        run_headless();
        return 0;
    }
    Display *x_display = XOpenDisplay(NULL);
    CHECK(x_display);
    draw_in_window(x_display, x_display);
    draw_in_window(x_display, NULL);
    XCloseDisplay(x_display);
    return 0;
}
