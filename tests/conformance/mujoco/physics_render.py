"""Writes a frame from dm_control, which renders on a second thread, to standard output."""

import os
import sys

from dm_control import suite
from OpenGL import GL

environment = suite.load("walker", "walk", task_kwargs={"random": 0})
environment.reset()
image = environment.physics.render(256, 256, camera_id=0)
with environment.physics.contexts.gl.make_current() as executor:
    assert executor.call(GL.glGetString, GL.GL_RENDERER).decode().startswith(os.environ["GL_LAYOUT_LIBRARY"])
sys.stdout.buffer.write(image.tobytes())
