/* The library neither depends on nor changes the state of its host process. */
#include "client.h"

#include <fenv.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

enum { SIZE = 256, PIXEL_COUNT = SIZE * SIZE };

static GLubyte pixels[4 * PIXEL_COUNT], expected_pixels[4 * PIXEL_COUNT];

/* Uses matrices, lighting, clipping, degenerate primitives, texturing, fog, display lists, integer
 * conversions and pixel transfer. This function does no floating-point arithmetic itself. */
static void draw_scene(GLubyte *buffer)
{
    static const GLfloat texels[] = {0.1f, 0.7f, 0.3f, 0.9f, 0.2f, 0.6f, 0.5f, 0.4f, 0.8f, 1, 1, 1};
    OSMesaContext context = create_context(OSMESA_RGBA, buffer, SIZE, SIZE);
    glClearColor(0.1f, 0.3f, 0.7f, 0.9f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glRectf(-0.75f, -0.75f, 0.75f, 0.75f);
    glMatrixMode(GL_PROJECTION);
    glFrustum(-0.3, 0.3, -0.3, 0.3, 0.7, 9.1);
    glMatrixMode(GL_MODELVIEW);
    glTranslated(0.1, -0.1, -2.3);
    glRotatef(37, 1, 0.3f, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_FLOAT, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    const GLenum capabilities[] = {GL_TEXTURE_2D, GL_LIGHTING, GL_LIGHT0, GL_NORMALIZE, GL_FOG, GL_COLOR_MATERIAL};
    for (int i = 0; i < 6; i++)
        glEnable(capabilities[i]);
    glFogf(GL_FOG_DENSITY, 0.1f);
    glNewList(1, GL_COMPILE_AND_EXECUTE);
    glBegin(GL_TRIANGLE_STRIP);
    for (int i = 0; i < 8; i++) {
        glColor3us(9001 * i, 40001, 65535 - 777 * i);
        glNormal3i(0, 123456789 * i, 987654321 * (i & 1));
        glTexCoord2d(i & 1 ? 0.1 : 3.3, i & 2 ? 0.7 : 2.9);
        glVertex3d(i & 1 ? -1.1 : 0.9, i & 2 ? -4.7 : 0.3, i & 4 ? 0.1 : 1e-41);
    }
    glVertex4f(0, 0, 0, 0);
    glVertex2f(INFINITY, NAN);
    glEnd();
    glEndList();
    glScalef(0.3f, 0.3f, 0);
    glCallList(1);
    glRasterPos2d(0.1, 0.7);
    glPixelTransferf(GL_RED_SCALE, 0.3f);
    glPixelZoom(7.3f, 9.1f);
    glDrawPixels(2, 2, GL_RGB, GL_FLOAT, texels);
    glFinish();
    CHECK(glGetError() == GL_NO_ERROR);
    OSMesaDestroyContext(context);
}

static void check_scene_is_unchanged(void)
{
    CHECK(!memcmp(pixels, expected_pixels, sizeof pixels) && memcmp(pixels, pixels + 4, sizeof pixels - 4));
}

/* The workers start under the unusual state, which a new thread inherits. */
static void unmasked_exceptions_do_not_trap(void)
{
    const int exceptions = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW;
    feenableexcept(exceptions);
    const int enabled = fegetexcept();
    draw_scene(pixels);
    CHECK(fedisableexcept(exceptions) == enabled);
    draw_scene(expected_pixels);
    check_scene_is_unchanged();
}

static void the_rounding_mode_changes_no_pixel(void)
{
    const int modes[] = {FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
    for (int i = 0; i < 3; i++) {
        CHECK(!fesetround(modes[i]));
        draw_scene(pixels);
        CHECK(fegetround() == modes[i] && !fesetround(FE_TONEAREST));
        draw_scene(expected_pixels);
        check_scene_is_unchanged();
    }
#ifdef __x86_64__
    enum { STATUS_FLAGS = 0x3F, FLUSH_DENORMALS = 0x8040 };
    const unsigned control = _mm_getcsr() | FLUSH_DENORMALS | _MM_ROUND_UP | STATUS_FLAGS;
    _mm_setcsr(control);
    draw_scene(pixels);
    CHECK(_mm_getcsr() == control);
    check_scene_is_unchanged();
#endif
}

/* A worker that accepted SIGTERM would end the process. */
static void workers_receive_no_signal(void)
{
    sigset_t signals;
    create_context(OSMESA_RGBA, pixels, SIZE, SIZE);
    draw_layers(1);
    glFinish();
    CHECK(!sigemptyset(&signals) && !sigaddset(&signals, SIGTERM));
    sigset_t old_signals;
    CHECK(!pthread_sigmask(SIG_BLOCK, &signals, &old_signals) && !sigismember(&old_signals, SIGTERM));
    CHECK(!kill(getpid(), SIGTERM));
    usleep(100000);
    int received;
    CHECK(!sigwait(&signals, &received) && received == SIGTERM);
}

static atomic_bool should_stop;

static void *upload_shared_objects(void *share)
{
    static GLuint buffer[1], texels[1024 * 1024];
    OSMesaContext context = OSMesaCreateContext(OSMESA_RGBA, share);
    CHECK(OSMesaMakeCurrent(context, buffer, GL_UNSIGNED_BYTE, 1, 1));
    glBindTexture(GL_TEXTURE_2D, 1);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    while (!should_stop) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1024, 1024, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        glBufferData(GL_ARRAY_BUFFER, sizeof texels, texels, GL_STATIC_DRAW);
        glNewList(1, GL_COMPILE);
        glEndList();
    }
    return NULL;
}

static void a_child_forked_during_an_upload_can_draw(void)
{
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, upload_shared_objects, create_context(OSMESA_RGBA, pixels, SIZE, SIZE)));
    for (int round = 0; round < 20; round++) {
        usleep(5000);
        draw_layers(1);
        pid_t child = fork();
        CHECK(child >= 0);
        if (!child) {
            alarm(60);
            glBindTexture(GL_TEXTURE_2D, 2);
            glBindBuffer(GL_ARRAY_BUFFER, 1);
            glCallList(1);
            draw_layers(2);
            glFinish();
            _exit(!is_filled(pixels, PIXEL_COUNT, 2));
        }
        int status;
        CHECK(waitpid(child, &status, 0) == child && status == 0);
    }
    should_stop = 1;
    CHECK(!pthread_join(thread, NULL));
}

/* Lighting, texturing, fog and color sum are disabled, and polygons are filled. */
static void unused_arrays_are_not_read(void)
{
    static const GLfloat positions[] = {-1, -1, 3, -1, -1, 3};
    const GLenum arrays[] = {GL_TEXTURE_COORD_ARRAY, GL_NORMAL_ARRAY,    GL_INDEX_ARRAY,
                             GL_EDGE_FLAG_ARRAY,     GL_FOG_COORD_ARRAY, GL_SECONDARY_COLOR_ARRAY};
    void *pointers[] = {NULL, map_pages(4096)};
    protect_pages(pointers[1], 4096);
    create_context(OSMESA_RGBA, pixels, SIZE, SIZE);
    glInterleavedArrays(GL_V2F, 0, positions);
    for (int i = 0; i < 6; i++)
        glEnableClientState(arrays[i]);
    for (GLubyte round = 0; round < 4; round++) {
        void *pointer = pointers[round & 1];
        glTexCoordPointer(2, GL_FLOAT, 0, pointer);
        glNormalPointer(GL_FLOAT, 0, pointer);
        glIndexPointer(GL_FLOAT, 0, pointer);
        glEdgeFlagPointer(0, pointer);
        glFogCoordPointer(GL_FLOAT, 0, pointer);
        glSecondaryColorPointer(3, GL_FLOAT, 0, pointer);
        glColor3ub(round, 0, 0);
        if (round < 2)
            glDrawArrays(GL_TRIANGLES, 0, 3);
        else
            glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, "\0\1\2");
        glFinish();
        CHECK(glGetError() == GL_NO_ERROR && is_filled(pixels, PIXEL_COUNT, round));
    }
}

DEFINE_MAIN(CASE(unmasked_exceptions_do_not_trap), CASE(the_rounding_mode_changes_no_pixel),
            CASE(workers_receive_no_signal), CASE(a_child_forked_during_an_upload_can_draw),
            CASE(unused_arrays_are_not_read))
