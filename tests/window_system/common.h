/* What the window-system clients share. */
#define _GNU_SOURCE
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

/* Colors as 0xRRGGBB. */
enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

/* Clears to `background`, and fills the bottom left quarter with `color`. */
static inline void draw_frame(unsigned background, unsigned color)
{
    glClearColor((background >> 16) / 255.0, (background >> 8 & 255) / 255.0, (background & 255) / 255.0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColor3ub(color >> 16, color >> 8, color);
    glRectf(-1, -1, 0, 0);
}

static inline unsigned read_gl_pixel(int x, int y)
{
    GLubyte pixel[4] = {1, 2, 3, 4};
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

/* X rows run from the top down. At depth 16, only saturated channels are converted. */
static inline unsigned read_x_pixel(Display *display, Drawable drawable, int x, int y)
{
    XImage *image = XGetImage(display, drawable, x, y, 1, 1, AllPlanes, ZPixmap);
    unsigned pixel = XGetPixel(image, 0, 0);
    if (image->depth == 16)
        pixel = (pixel >> 11 == 31) * RED | ((pixel >> 5 & 63) == 63) * GREEN | ((pixel & 31) == 31) * BLUE;
    XDestroyImage(image);
    return pixel & WHITE;
}

/* Whether the X drawable shows what `draw_frame` draws. */
static inline int shows_frame(Display *display, Drawable drawable, int width, int height, unsigned background, unsigned color)
{
    return read_x_pixel(display, drawable, 0, height - 1) == color &&
           read_x_pixel(display, drawable, width - 1, height - 1) == background &&
           read_x_pixel(display, drawable, 0, 0) == background;
}

static inline void check_renderer(void)
{
    CHECK(!strncmp((const char *)glGetString(GL_RENDERER), "gl-runtime", 10));
}
