/* A host that is linked to the system's libGL, and loads and unloads OSMesa by hand. libGL has the
 * same gl* names, comes first in every lookup, and ignores calls since it has no context. */
#include "client.h"

#include <dlfcn.h>
#include <unistd.h>

enum { SIZE = 256, PIXEL_COUNT = SIZE * SIZE };

#define EXPORTED(name) ((__typeof__(name) *)dlsym(library, #name))
#define PROC_ADDRESS(name) ((__typeof__(name) *)EXPORTED(OSMesaGetProcAddress)(#name))

int main(void)
{
    static GLubyte pixels[4 * PIXEL_COUNT];
    for (int round = 1; round <= 3; round++) {
        void *library = dlopen("libOSMesa.so.8", RTLD_NOW | (round == 3 ? RTLD_GLOBAL : RTLD_LOCAL));
        CHECK(library);
        OSMesaContext context = EXPORTED(OSMesaCreateContext)(OSMESA_RGBA, NULL);
        CHECK(EXPORTED(OSMesaMakeCurrent)(context, pixels, GL_UNSIGNED_BYTE, SIZE, SIZE));
        check_renderer(PROC_ADDRESS(glGetString)(GL_RENDERER));
        CHECK(!glGetString(GL_RENDERER));
        CHECK(PROC_ADDRESS(glRectfv) == EXPORTED(glRectfv) && PROC_ADDRESS(glRectfv) != glRectfv);

        PROC_ADDRESS(glColor4ubv)((GLubyte[]){round, 0, 0, 255});
        for (int layer = 0; layer < 8; layer++)
            PROC_ADDRESS(glRectfv)((GLfloat[]){-1, -1}, (GLfloat[]){1, 1});
        PROC_ADDRESS(glFinish)();
        CHECK(is_filled(pixels, PIXEL_COUNT, round));

        /* The context stays alive and current, and its threads get time to run unloaded code. */
        CHECK(!dlclose(library));
        usleep(20000);
    }
    return 0;
}
