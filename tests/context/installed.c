#include <GL/osmesa.h>
#include <stdio.h>

int main(void)
{
    GLubyte pixel[4];
    OSMesaContext context = OSMesaCreateContext(OSMESA_RGBA, NULL);
    if (!OSMesaMakeCurrent(context, pixel, GL_UNSIGNED_BYTE, 1, 1))
        return 1;
    glColor3f(0, 1, 0);
    glRectf(-1, -1, 1, 1);
    glFinish();
    printf("%.10s %d %d %d %d\n", glGetString(GL_RENDERER), pixel[0], pixel[1], pixel[2], pixel[3]);
    OSMesaDestroyContext(context);
    return 0;
}
