/* Threads, fork and exit. */
#include "client.h"

#include <pthread.h>
#include <stdint.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIZE = 256, PIXEL_COUNT = SIZE * SIZE, THREAD_COUNT = 8, ROUND_COUNT = 3 };

static void draw_and_check(const GLubyte *pixels, GLubyte red)
{
    draw_layers(red);
    glFinish();
    CHECK(is_filled(pixels, PIXEL_COUNT, red));
}

static void *draw_in_own_contexts(void *red)
{
    GLubyte *pixels = malloc(4 * PIXEL_COUNT);
    for (int round = 0; round < ROUND_COUNT; round++) {
        CHECK(!OSMesaGetCurrentContext());
        OSMesaContext context = create_context(OSMESA_RGBA, pixels, SIZE, SIZE);
        draw_and_check(pixels, (uintptr_t)red + round);
        CHECK(OSMesaGetCurrentContext() == context);
        OSMesaDestroyContext(context);
    }
    free(pixels);
    return NULL;
}

static GLubyte main_pixels[4 * PIXEL_COUNT];

/* The thread ends with the context still current. */
static void *make_current_and_draw(void *context)
{
    CHECK(OSMesaMakeCurrent(context, main_pixels, GL_UNSIGNED_BYTE, SIZE, SIZE));
    draw_and_check(main_pixels, 2);
    return NULL;
}

static void run_threads(int count, void *(*work)(void *), char *argument)
{
    pthread_t threads[THREAD_COUNT];
    for (int i = 0; i < count; i++)
        CHECK(!pthread_create(&threads[i], NULL, work, argument + 10 * i));
    for (int i = 0; i < count; i++)
        CHECK(!pthread_join(threads[i], NULL));
}

/* The child has none of its parent's threads, and may have its unfinished drawing. */
static void draw_in_a_child(OSMesaContext inherited)
{
    pid_t child = fork();
    CHECK(child >= 0);
    if (!child) {
        alarm(100);
        draw_and_check(main_pixels, 5);
        OSMesaDestroyContext(inherited);
        draw_in_own_contexts((void *)6);
        _exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

/* The process ends with a live context, and drawing in its queue. */
static void draw_at_exit(void)
{
    draw_and_check(main_pixels, 8);
    draw_layers(9);
}

int main(void)
{
    alarm(200);
    atexit(draw_at_exit);
    OSMesaContext context = create_context(OSMESA_RGBA, main_pixels, SIZE, SIZE);
    draw_and_check(main_pixels, 1);
    run_threads(THREAD_COUNT, draw_in_own_contexts, (char *)10);

    CHECK(OSMesaMakeCurrent(NULL, NULL, GL_UNSIGNED_BYTE, 0, 0) && !OSMesaGetCurrentContext());
    run_threads(1, make_current_and_draw, (char *)context);
    CHECK(OSMesaMakeCurrent(context, main_pixels, GL_UNSIGNED_BYTE, SIZE, SIZE));

    draw_and_check(main_pixels, 3);
    draw_layers(4);
    draw_in_a_child(context);
    draw_and_check(main_pixels, 7);
    return 0;
}
