/* Off-screen OpenGL 1.5 from gl-runtime. The names and values are those of Mesa's OSMesa. */
#ifndef OSMESA_H
#define OSMESA_H

#include <GL/gl.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The revision of the interface, which programs test to learn which functions there are. */
#define OSMESA_MAJOR_VERSION 11
#define OSMESA_MINOR_VERSION 2
#define OSMESA_PATCH_VERSION 0

/* Buffer formats. No context can be made with the first. */
#define OSMESA_COLOR_INDEX GL_COLOR_INDEX
#define OSMESA_RGBA GL_RGBA
#define OSMESA_BGRA 0x1
#define OSMESA_ARGB 0x2
#define OSMESA_RGB GL_RGB
#define OSMESA_BGR 0x4
#define OSMESA_RGB_565 0x5

/* For OSMesaPixelStore and OSMesaGetIntegerv. */
#define OSMESA_ROW_LENGTH 0x10 /* pixels from row to row; 0, the default, means the width */
#define OSMESA_Y_UP 0x11       /* nonzero, the default, puts the bottom row first */

/* For OSMesaGetIntegerv. */
#define OSMESA_WIDTH 0x20
#define OSMESA_HEIGHT 0x21
#define OSMESA_FORMAT 0x22
#define OSMESA_TYPE 0x23
#define OSMESA_MAX_WIDTH 0x24
#define OSMESA_MAX_HEIGHT 0x25

/* For OSMesaCreateContextAttribs, as is OSMESA_FORMAT. */
#define OSMESA_DEPTH_BITS 0x30
#define OSMESA_STENCIL_BITS 0x31
#define OSMESA_ACCUM_BITS 0x32
#define OSMESA_PROFILE 0x33
#define OSMESA_CORE_PROFILE 0x34
#define OSMESA_COMPAT_PROFILE 0x35
#define OSMESA_CONTEXT_MAJOR_VERSION 0x36
#define OSMESA_CONTEXT_MINOR_VERSION 0x37

typedef struct osmesa_context *OSMesaContext;
typedef void (*OSMESAproc)();

/* A context that has the display lists and textures of `share`, unless that is NULL. The first
 * function gives it every buffer; the others, those with more than 0 bits. `attributes` is pairs of
 * a name and a value, and then 0. A core profile or a version after 1.5 returns NULL. */
OSMesaContext OSMesaCreateContext(GLenum format, OSMesaContext share);
OSMesaContext OSMesaCreateContextExt(GLenum format, GLint depth_bits, GLint stencil_bits,
                                     GLint accum_bits, OSMesaContext share);
OSMesaContext OSMesaCreateContextAttribs(const int *attributes, OSMesaContext share);

/* Never writes the buffer: call glFinish first to keep the image. Another thread that has the
 * context current can use it until it releases it. */
void OSMesaDestroyContext(OSMesaContext context);

/* Makes `context` current. Its image is copied to `buffer` by glFlush, glFinish, OSMesaGetColorBuffer
 * and a switch to another context or to none. `type` is GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT,
 * or GL_UNSIGNED_SHORT_5_6_5 for OSMESA_RGB_565. The first call sets the viewport. A NULL context and
 * buffer leave the thread with no context. */
GLboolean OSMesaMakeCurrent(OSMesaContext context, void *buffer, GLenum type, GLsizei width,
                            GLsizei height);
OSMesaContext OSMesaGetCurrentContext(void);

/* The layout of the current context's buffer. */
void OSMesaPixelStore(GLint name, GLint value);
void OSMesaGetIntegerv(GLint name, GLint *value);

/* Both finish drawing. Depths are the low 24 bits of 4-byte words, or 2 bytes each with up to 16
 * depth bits and no stencil. They run from the bottom row up, in memory that the context owns and
 * refreshes at each glFinish until its size changes. */
GLboolean OSMesaGetColorBuffer(OSMesaContext context, GLint *width, GLint *height, GLint *format,
                               void **buffer);
GLboolean OSMesaGetDepthBuffer(OSMesaContext context, GLint *width, GLint *height,
                               GLint *bytes_per_value, void **buffer);

/* This library's function of that name, or NULL. */
OSMESAproc OSMesaGetProcAddress(const char *name);

/* Neither has an effect: colors are always clamped, and there are no filters. */
void OSMesaColorClamp(GLboolean enable);
void OSMesaPostprocess(OSMesaContext context, const char *filter, unsigned enable);

#ifdef __cplusplus
}
#endif

#endif
