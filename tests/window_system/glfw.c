/* Resizes a GLFW window and draws. The argument names the back end: glx, egl or osmesa. */
#include "common.h"
#include <GLFW/glfw3.h>

/* The program links no OpenGL library. */
#define GL(name) ((__typeof__(&name))glfwGetProcAddress(#name))

int main(int argc, char **argv)
{
    CHECK(argc == 2 && glfwInit());
    int is_osmesa = !strcmp(argv[1], "osmesa"), is_egl = !strcmp(argv[1], "egl");
    glfwWindowHint(GLFW_CONTEXT_CREATION_API,
                   is_osmesa ? GLFW_OSMESA_CONTEXT_API : is_egl ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    CHECK(!glfwCreateWindow(64, 64, "refused", NULL, NULL));
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 1);
    GLFWwindow *window = glfwCreateWindow(300, 300, "test", NULL, NULL);
    CHECK(window);
    glfwMakeContextCurrent(window);
    CHECK(!strncmp((const char *)GL(glGetString)(GL_RENDERER), "gl-runtime", 10));

    for (int step = 1; step <= 20; step++) {
        int width = 100 + step * 137 % 500, height = 100 + step * 89 % 350;
        /* Drawing is still queued when the OSMesa back end frees the buffer. */
        GL(glClear)(GL_COLOR_BUFFER_BIT);
        glfwSetWindowSize(window, width, height);
        glfwPollEvents();
        glfwMakeContextCurrent(window);
        GL(glViewport)(0, 0, width, height);
        GL(glClear)(GL_COLOR_BUFFER_BIT);
        GL(glColor3ub)(step, 0, 0);
        GL(glRectf)(0, 0, 1, 1);
        GLubyte inside[4], outside[4];
        GL(glReadPixels)(width - 1, height - 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, inside);
        GL(glReadPixels)(width / 2 - 1, height - 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, outside);
        CHECK(inside[0] == step && outside[0] == 0);
        GL(glFinish)();
        glfwSwapBuffers(window);
    }
    glfwTerminate();
    return 0;
}
