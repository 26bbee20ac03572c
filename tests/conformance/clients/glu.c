/* GLU's quadrics, mipmaps, NURBS and tessellator. Writes the image to standard output. */
#include "client.h"

#include <GL/glu.h>

enum { SIZE = 256 };

/* The size is no power of two, so GLU scales the image before it halves it. */
static void build_mipmaps(void)
{
    static GLubyte image[60][100][3];
    for (int y = 0; y < 60; y++)
        for (int x = 0; x < 100; x++)
            memcpy(image[y][x], (GLubyte[]){(x / 25 + y / 15) % 2 ? 250 : 90, 50 + 2 * x, 255 - 3 * y}, 3);
    CHECK(!gluBuild2DMipmaps(GL_TEXTURE_2D, GL_RGB, 100, 60, GL_RGB, GL_UNSIGNED_BYTE, image));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

static void place(float x, float y)
{
    glLoadIdentity();
    gluLookAt(0, 0, 9, 0, 0, 0, 0, 1, 0);
    glTranslatef(x, y, 0);
    glRotatef(-50, 1, 0.3f, 0);
}

static void draw_quadrics(void)
{
    GLUquadric *quadric = gluNewQuadric();
    gluQuadricTexture(quadric, GL_TRUE);
    glEnable(GL_TEXTURE_2D);
    place(-2.1f, 1.7f);
    gluSphere(quadric, 1, 24, 16);
    place(0, 1.2f);
    glNewList(1, GL_COMPILE);
    gluCylinder(quadric, 0.8, 0.3, 1.8, 20, 4);
    glEndList();
    glCallList(1);
    place(2.1f, 1.7f);
    gluPartialDisk(quadric, 0.3, 1.1, 20, 3, 30, 290);
    glDisable(GL_TEXTURE_2D);
    gluDeleteQuadric(quadric);
}

/* GLU draws a NURBS surface with GL's evaluators, and fits it to the matrices that it reads back. */
static void draw_trimmed_surface(void)
{
    GLfloat points[4][4][3], knots[] = {0, 0, 0, 0, 1, 1, 1, 1};
    GLfloat outline[][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    GLfloat hole[][2] = {{0.3f, 0.3f}, {0.5f, 0.7f}, {0.7f, 0.3f}, {0.3f, 0.3f}};
    for (int u = 0; u < 4; u++)
        for (int v = 0; v < 4; v++)
            memcpy(points[u][v], (GLfloat[]){u - 1.5f, v - 1.5f, u % 3 && v % 3 ? 1.5f : -0.5f}, 12);
    GLUnurbs *nurbs = gluNewNurbsRenderer();
    gluNurbsProperty(nurbs, GLU_SAMPLING_TOLERANCE, 12);
    glEnable(GL_AUTO_NORMAL);
    glColor3f(1, 0.7f, 0.2f);
    place(-1.3f, -1.3f);
    gluBeginSurface(nurbs);
    gluNurbsSurface(nurbs, 8, knots, 8, knots, 12, 3, points[0][0], 4, 4, GL_MAP2_VERTEX_3);
    gluBeginTrim(nurbs);
    gluPwlCurve(nurbs, 5, outline[0], 2, GLU_MAP1_TRIM_2);
    gluEndTrim(nurbs);
    gluBeginTrim(nurbs);
    gluPwlCurve(nurbs, 4, hole[0], 2, GLU_MAP1_TRIM_2);
    gluEndTrim(nurbs);
    gluEndSurface(nurbs);
    gluDeleteNurbsRenderer(nurbs);
}

static void draw_concave_polygon(void)
{
    GLdouble corners[][3] = {{-1, -1, 0}, {0, -0.2, 0}, {1, -1, 0}, {0, 1.5, 0}};
    GLUtesselator *tessellator = gluNewTess();
    gluTessCallback(tessellator, GLU_TESS_BEGIN, (_GLUfuncptr)glBegin);
    gluTessCallback(tessellator, GLU_TESS_VERTEX, (_GLUfuncptr)glVertex3dv);
    gluTessCallback(tessellator, GLU_TESS_END, glEnd);
    glColor3f(0.3f, 1, 0.5f);
    glNormal3f(0, 0, 1);
    place(1.9f, -1.5f);
    gluTessBeginPolygon(tessellator, NULL);
    gluTessBeginContour(tessellator);
    for (int i = 0; i < 4; i++)
        gluTessVertex(tessellator, corners[i], corners[i]);
    gluTessEndContour(tessellator);
    gluTessEndPolygon(tessellator);
    gluDeleteTess(tessellator);
}

int main(void)
{
    GLubyte *pixels = malloc(4 * SIZE * SIZE);
    OSMesaContext context = create_context(OSMESA_RGBA, pixels, SIZE, SIZE);
    glMatrixMode(GL_PROJECTION);
    gluPerspective(42, 1, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    const GLenum expected[] = {GL_DEPTH_TEST, GL_LIGHTING, GL_LIGHT0, GL_COLOR_MATERIAL, GL_NORMALIZE};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        glEnable(expected[i]);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    build_mipmaps();
    draw_quadrics();
    draw_trimmed_surface();
    draw_concave_polygon();
    glFinish();
    CHECK(glGetError() == GL_NO_ERROR && fwrite(pixels, 4 * SIZE, SIZE, stdout) == SIZE);
    OSMesaDestroyContext(context);
    free(pixels);
    return 0;
}
