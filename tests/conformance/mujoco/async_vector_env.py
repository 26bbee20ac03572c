"""Writes the frames of gymnasium's AsyncVectorEnv, one process each, to standard output."""

import os
import sys

import gymnasium
import mujoco  # Selects the platform of PyOpenGL from MUJOCO_GL.
import numpy as np
from OpenGL import GL


class RendererCheck(gymnasium.Wrapper):
    def render(self):
        image = super().render()
        assert GL.glGetString(GL.GL_RENDERER).decode().startswith(os.environ["GL_LAYOUT_LIBRARY"])
        return image


def create_environment():
    return RendererCheck(gymnasium.make("Ant-v5", render_mode="rgb_array", width=256, height=256))


if __name__ == "__main__":
    environments = gymnasium.vector.AsyncVectorEnv([create_environment] * 2)
    environments.reset(seed=0)
    environments.step(np.zeros(environments.action_space.shape))
    sys.stdout.buffer.write(np.stack(environments.render()).tobytes())
    environments.close()
