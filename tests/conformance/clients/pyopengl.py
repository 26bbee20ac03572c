"""Draws interleaved arrays through PyOpenGL, and with --fork again in forked workers. Writes the
image to standard output. PyOpenGL checks glGetError after every call."""

import math
import multiprocessing
import os
import struct
import sys

from OpenGL import arrays, osmesa
from OpenGL.GL import *

SIZE = 256


def generate_ribbon():
    """A twisted strip, as T2F_C4UB_V3F."""
    for step in range(65):
        angle = step * math.tau / 64
        for side in (-0.4, 0.4):
            radius = 1 + side * math.cos(angle)
            position = radius * math.cos(angle), radius * math.sin(angle), side * math.sin(angle)
            yield struct.pack("2f4B3f", step / 8, side, 255 - 3 * step, 200, 60 + 3 * step, 255, *position)


def draw(_=None):
    context = osmesa.OSMesaCreateContextExt(osmesa.OSMESA_RGBA, 24, 0, 0, None)
    pixels = arrays.GLubyteArray.zeros((SIZE, SIZE, 4))
    assert osmesa.OSMesaMakeCurrent(context, pixels, GL_UNSIGNED_BYTE, SIZE, SIZE)
    assert glGetString(GL_RENDERER).decode().startswith(os.environ["GL_LAYOUT_LIBRARY"])

    texture = glGenTextures(1)
    glBindTexture(GL_TEXTURE_2D, texture)
    glPrioritizeTextures(1, [texture], [0.25])
    assert glGetTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_PRIORITY) == 0.25
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR)
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 2, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, b"\xff\x60\x60\xff")
    glEnable(GL_TEXTURE_2D)
    glEnable(GL_DEPTH_TEST)
    glMatrixMode(GL_PROJECTION)
    glFrustum(-0.4, 0.4, -0.4, 0.4, 1, 10)
    glMatrixMode(GL_MODELVIEW)
    glTranslatef(0, 0, -4)
    glRotatef(-35, 1, 0, 0)

    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT)
    vertices = b"".join(generate_ribbon())
    glInterleavedArrays(GL_T2F_C4UB_V3F, 0, vertices)
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 130)
    glFinish()
    assert glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE) == bytes(pixels)
    return bytes(pixels)


image = draw()
if "--fork" in sys.argv:
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(draw, range(2)).get(timeout=60) == [image] * 2
sys.stdout.buffer.write(image)
