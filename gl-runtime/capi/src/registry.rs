// Generated from the Khronos registry by gl-runtime/registry/generate.py. Do not edit.
//! The C signature and the aliases of each command.

#![allow(non_camel_case_types, dead_code)]

use std::ffi::c_void;

pub type glAccum = unsafe extern "C" fn(u32, f32);
pub type glActiveTexture = unsafe extern "C" fn(u32);
pub type glAlphaFunc = unsafe extern "C" fn(u32, f32);
pub type glAreTexturesResident = unsafe extern "C" fn(i32, *const u32, *mut u8) -> u8;
pub type glAreTexturesResidentEXT = unsafe extern "C" fn(i32, *const u32, *mut u8) -> u8;
pub type glArrayElement = unsafe extern "C" fn(i32);
pub type glBegin = unsafe extern "C" fn(u32);
pub type glBeginQuery = unsafe extern "C" fn(u32, u32);
pub type glBindBuffer = unsafe extern "C" fn(u32, u32);
pub type glBindFramebuffer = unsafe extern "C" fn(u32, u32);
pub type glBindFramebufferEXT = unsafe extern "C" fn(u32, u32);
pub type glBindRenderbuffer = unsafe extern "C" fn(u32, u32);
pub type glBindRenderbufferEXT = unsafe extern "C" fn(u32, u32);
pub type glBindTexture = unsafe extern "C" fn(u32, u32);
pub type glBitmap = unsafe extern "C" fn(i32, i32, f32, f32, f32, f32, *const u8);
pub type glBlendColor = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glBlendEquation = unsafe extern "C" fn(u32);
pub type glBlendEquationSeparate = unsafe extern "C" fn(u32, u32);
pub type glBlendFunc = unsafe extern "C" fn(u32, u32);
pub type glBlendFuncSeparate = unsafe extern "C" fn(u32, u32, u32, u32);
pub type glBlitFramebuffer = unsafe extern "C" fn(i32, i32, i32, i32, i32, i32, i32, i32, u32, u32);
pub type glBufferData = unsafe extern "C" fn(u32, isize, *const c_void, u32);
pub type glBufferSubData = unsafe extern "C" fn(u32, isize, isize, *const c_void);
pub type glCallList = unsafe extern "C" fn(u32);
pub type glCallLists = unsafe extern "C" fn(i32, u32, *const c_void);
pub type glCheckFramebufferStatus = unsafe extern "C" fn(u32) -> u32;
pub type glClear = unsafe extern "C" fn(u32);
pub type glClearAccum = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glClearColor = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glClearDepth = unsafe extern "C" fn(f64);
pub type glClearIndex = unsafe extern "C" fn(f32);
pub type glClearStencil = unsafe extern "C" fn(i32);
pub type glClientActiveTexture = unsafe extern "C" fn(u32);
pub type glClipControl = unsafe extern "C" fn(u32, u32);
pub type glClipPlane = unsafe extern "C" fn(u32, *const f64);
pub type glColor3b = unsafe extern "C" fn(i8, i8, i8);
pub type glColor3bv = unsafe extern "C" fn(*const i8);
pub type glColor3d = unsafe extern "C" fn(f64, f64, f64);
pub type glColor3dv = unsafe extern "C" fn(*const f64);
pub type glColor3f = unsafe extern "C" fn(f32, f32, f32);
pub type glColor3fv = unsafe extern "C" fn(*const f32);
pub type glColor3i = unsafe extern "C" fn(i32, i32, i32);
pub type glColor3iv = unsafe extern "C" fn(*const i32);
pub type glColor3s = unsafe extern "C" fn(i16, i16, i16);
pub type glColor3sv = unsafe extern "C" fn(*const i16);
pub type glColor3ub = unsafe extern "C" fn(u8, u8, u8);
pub type glColor3ubv = unsafe extern "C" fn(*const u8);
pub type glColor3ui = unsafe extern "C" fn(u32, u32, u32);
pub type glColor3uiv = unsafe extern "C" fn(*const u32);
pub type glColor3us = unsafe extern "C" fn(u16, u16, u16);
pub type glColor3usv = unsafe extern "C" fn(*const u16);
pub type glColor4b = unsafe extern "C" fn(i8, i8, i8, i8);
pub type glColor4bv = unsafe extern "C" fn(*const i8);
pub type glColor4d = unsafe extern "C" fn(f64, f64, f64, f64);
pub type glColor4dv = unsafe extern "C" fn(*const f64);
pub type glColor4f = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glColor4fv = unsafe extern "C" fn(*const f32);
pub type glColor4i = unsafe extern "C" fn(i32, i32, i32, i32);
pub type glColor4iv = unsafe extern "C" fn(*const i32);
pub type glColor4s = unsafe extern "C" fn(i16, i16, i16, i16);
pub type glColor4sv = unsafe extern "C" fn(*const i16);
pub type glColor4ub = unsafe extern "C" fn(u8, u8, u8, u8);
pub type glColor4ubv = unsafe extern "C" fn(*const u8);
pub type glColor4ui = unsafe extern "C" fn(u32, u32, u32, u32);
pub type glColor4uiv = unsafe extern "C" fn(*const u32);
pub type glColor4us = unsafe extern "C" fn(u16, u16, u16, u16);
pub type glColor4usv = unsafe extern "C" fn(*const u16);
pub type glColorMask = unsafe extern "C" fn(u8, u8, u8, u8);
pub type glColorMaterial = unsafe extern "C" fn(u32, u32);
pub type glColorPointer = unsafe extern "C" fn(i32, u32, i32, *const c_void);
pub type glColorPointerEXT = unsafe extern "C" fn(i32, u32, i32, i32, *const c_void);
pub type glCompressedTexImage1D = unsafe extern "C" fn(u32, i32, u32, i32, i32, i32, *const c_void);
pub type glCompressedTexImage2D = unsafe extern "C" fn(u32, i32, u32, i32, i32, i32, i32, *const c_void);
pub type glCompressedTexImage3D = unsafe extern "C" fn(u32, i32, u32, i32, i32, i32, i32, i32, *const c_void);
pub type glCompressedTexSubImage1D = unsafe extern "C" fn(u32, i32, i32, i32, u32, i32, *const c_void);
pub type glCompressedTexSubImage2D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, u32, i32, *const c_void);
pub type glCompressedTexSubImage3D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, i32, i32, u32, i32, *const c_void);
pub type glCopyPixels = unsafe extern "C" fn(i32, i32, i32, i32, u32);
pub type glCopyTexImage1D = unsafe extern "C" fn(u32, i32, u32, i32, i32, i32, i32);
pub type glCopyTexImage2D = unsafe extern "C" fn(u32, i32, u32, i32, i32, i32, i32, i32);
pub type glCopyTexSubImage1D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32);
pub type glCopyTexSubImage2D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, i32, i32);
pub type glCopyTexSubImage3D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, i32, i32, i32);
pub type glCullFace = unsafe extern "C" fn(u32);
pub type glDeleteBuffers = unsafe extern "C" fn(i32, *const u32);
pub type glDeleteFramebuffers = unsafe extern "C" fn(i32, *const u32);
pub type glDeleteLists = unsafe extern "C" fn(u32, i32);
pub type glDeleteQueries = unsafe extern "C" fn(i32, *const u32);
pub type glDeleteRenderbuffers = unsafe extern "C" fn(i32, *const u32);
pub type glDeleteTextures = unsafe extern "C" fn(i32, *const u32);
pub type glDeleteTexturesEXT = unsafe extern "C" fn(i32, *const u32);
pub type glDepthFunc = unsafe extern "C" fn(u32);
pub type glDepthMask = unsafe extern "C" fn(u8);
pub type glDepthRange = unsafe extern "C" fn(f64, f64);
pub type glDisable = unsafe extern "C" fn(u32);
pub type glDisableClientState = unsafe extern "C" fn(u32);
pub type glDrawArrays = unsafe extern "C" fn(u32, i32, i32);
pub type glDrawBuffer = unsafe extern "C" fn(u32);
pub type glDrawElements = unsafe extern "C" fn(u32, i32, u32, *const c_void);
pub type glDrawPixels = unsafe extern "C" fn(i32, i32, u32, u32, *const c_void);
pub type glDrawRangeElements = unsafe extern "C" fn(u32, u32, u32, i32, u32, *const c_void);
pub type glEdgeFlag = unsafe extern "C" fn(u8);
pub type glEdgeFlagPointer = unsafe extern "C" fn(i32, *const c_void);
pub type glEdgeFlagPointerEXT = unsafe extern "C" fn(i32, i32, *const u8);
pub type glEdgeFlagv = unsafe extern "C" fn(*const u8);
pub type glEnable = unsafe extern "C" fn(u32);
pub type glEnableClientState = unsafe extern "C" fn(u32);
pub type glEnd = unsafe extern "C" fn();
pub type glEndList = unsafe extern "C" fn();
pub type glEndQuery = unsafe extern "C" fn(u32);
pub type glEvalCoord1d = unsafe extern "C" fn(f64);
pub type glEvalCoord1dv = unsafe extern "C" fn(*const f64);
pub type glEvalCoord1f = unsafe extern "C" fn(f32);
pub type glEvalCoord1fv = unsafe extern "C" fn(*const f32);
pub type glEvalCoord2d = unsafe extern "C" fn(f64, f64);
pub type glEvalCoord2dv = unsafe extern "C" fn(*const f64);
pub type glEvalCoord2f = unsafe extern "C" fn(f32, f32);
pub type glEvalCoord2fv = unsafe extern "C" fn(*const f32);
pub type glEvalMesh1 = unsafe extern "C" fn(u32, i32, i32);
pub type glEvalMesh2 = unsafe extern "C" fn(u32, i32, i32, i32, i32);
pub type glEvalPoint1 = unsafe extern "C" fn(i32);
pub type glEvalPoint2 = unsafe extern "C" fn(i32, i32);
pub type glFeedbackBuffer = unsafe extern "C" fn(i32, u32, *mut f32);
pub type glFinish = unsafe extern "C" fn();
pub type glFlush = unsafe extern "C" fn();
pub type glFogCoordPointer = unsafe extern "C" fn(u32, i32, *const c_void);
pub type glFogCoordd = unsafe extern "C" fn(f64);
pub type glFogCoorddv = unsafe extern "C" fn(*const f64);
pub type glFogCoordf = unsafe extern "C" fn(f32);
pub type glFogCoordfv = unsafe extern "C" fn(*const f32);
pub type glFogf = unsafe extern "C" fn(u32, f32);
pub type glFogfv = unsafe extern "C" fn(u32, *const f32);
pub type glFogi = unsafe extern "C" fn(u32, i32);
pub type glFogiv = unsafe extern "C" fn(u32, *const i32);
pub type glFramebufferRenderbuffer = unsafe extern "C" fn(u32, u32, u32, u32);
pub type glFramebufferTexture1D = unsafe extern "C" fn(u32, u32, u32, u32, i32);
pub type glFramebufferTexture2D = unsafe extern "C" fn(u32, u32, u32, u32, i32);
pub type glFramebufferTexture3D = unsafe extern "C" fn(u32, u32, u32, u32, i32, i32);
pub type glFramebufferTextureLayer = unsafe extern "C" fn(u32, u32, u32, i32, i32);
pub type glFrontFace = unsafe extern "C" fn(u32);
pub type glFrustum = unsafe extern "C" fn(f64, f64, f64, f64, f64, f64);
pub type glGenBuffers = unsafe extern "C" fn(i32, *mut u32);
pub type glGenFramebuffers = unsafe extern "C" fn(i32, *mut u32);
pub type glGenLists = unsafe extern "C" fn(i32) -> u32;
pub type glGenQueries = unsafe extern "C" fn(i32, *mut u32);
pub type glGenRenderbuffers = unsafe extern "C" fn(i32, *mut u32);
pub type glGenTextures = unsafe extern "C" fn(i32, *mut u32);
pub type glGenTexturesEXT = unsafe extern "C" fn(i32, *mut u32);
pub type glGenerateMipmap = unsafe extern "C" fn(u32);
pub type glGetBooleanv = unsafe extern "C" fn(u32, *mut u8);
pub type glGetBufferParameteriv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetBufferPointerv = unsafe extern "C" fn(u32, u32, *mut *mut c_void);
pub type glGetBufferSubData = unsafe extern "C" fn(u32, isize, isize, *mut c_void);
pub type glGetClipPlane = unsafe extern "C" fn(u32, *mut f64);
pub type glGetCompressedTexImage = unsafe extern "C" fn(u32, i32, *mut c_void);
pub type glGetDoublev = unsafe extern "C" fn(u32, *mut f64);
pub type glGetError = unsafe extern "C" fn() -> u32;
pub type glGetFloatv = unsafe extern "C" fn(u32, *mut f32);
pub type glGetFramebufferAttachmentParameteriv = unsafe extern "C" fn(u32, u32, u32, *mut i32);
pub type glGetIntegerv = unsafe extern "C" fn(u32, *mut i32);
pub type glGetLightfv = unsafe extern "C" fn(u32, u32, *mut f32);
pub type glGetLightiv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetMapdv = unsafe extern "C" fn(u32, u32, *mut f64);
pub type glGetMapfv = unsafe extern "C" fn(u32, u32, *mut f32);
pub type glGetMapiv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetMaterialfv = unsafe extern "C" fn(u32, u32, *mut f32);
pub type glGetMaterialiv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetPixelMapfv = unsafe extern "C" fn(u32, *mut f32);
pub type glGetPixelMapuiv = unsafe extern "C" fn(u32, *mut u32);
pub type glGetPixelMapusv = unsafe extern "C" fn(u32, *mut u16);
pub type glGetPointerv = unsafe extern "C" fn(u32, *mut *mut c_void);
pub type glGetPolygonStipple = unsafe extern "C" fn(*mut u8);
pub type glGetQueryObjectiv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetQueryObjectuiv = unsafe extern "C" fn(u32, u32, *mut u32);
pub type glGetQueryiv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetRenderbufferParameteriv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetString = unsafe extern "C" fn(u32) -> *const u8;
pub type glGetTexEnvfv = unsafe extern "C" fn(u32, u32, *mut f32);
pub type glGetTexEnviv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetTexGendv = unsafe extern "C" fn(u32, u32, *mut f64);
pub type glGetTexGenfv = unsafe extern "C" fn(u32, u32, *mut f32);
pub type glGetTexGeniv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glGetTexImage = unsafe extern "C" fn(u32, i32, u32, u32, *mut c_void);
pub type glGetTexLevelParameterfv = unsafe extern "C" fn(u32, i32, u32, *mut f32);
pub type glGetTexLevelParameteriv = unsafe extern "C" fn(u32, i32, u32, *mut i32);
pub type glGetTexParameterfv = unsafe extern "C" fn(u32, u32, *mut f32);
pub type glGetTexParameteriv = unsafe extern "C" fn(u32, u32, *mut i32);
pub type glHint = unsafe extern "C" fn(u32, u32);
pub type glIndexMask = unsafe extern "C" fn(u32);
pub type glIndexPointer = unsafe extern "C" fn(u32, i32, *const c_void);
pub type glIndexPointerEXT = unsafe extern "C" fn(u32, i32, i32, *const c_void);
pub type glIndexd = unsafe extern "C" fn(f64);
pub type glIndexdv = unsafe extern "C" fn(*const f64);
pub type glIndexf = unsafe extern "C" fn(f32);
pub type glIndexfv = unsafe extern "C" fn(*const f32);
pub type glIndexi = unsafe extern "C" fn(i32);
pub type glIndexiv = unsafe extern "C" fn(*const i32);
pub type glIndexs = unsafe extern "C" fn(i16);
pub type glIndexsv = unsafe extern "C" fn(*const i16);
pub type glIndexub = unsafe extern "C" fn(u8);
pub type glIndexubv = unsafe extern "C" fn(*const u8);
pub type glInitNames = unsafe extern "C" fn();
pub type glInterleavedArrays = unsafe extern "C" fn(u32, i32, *const c_void);
pub type glIsBuffer = unsafe extern "C" fn(u32) -> u8;
pub type glIsEnabled = unsafe extern "C" fn(u32) -> u8;
pub type glIsFramebuffer = unsafe extern "C" fn(u32) -> u8;
pub type glIsList = unsafe extern "C" fn(u32) -> u8;
pub type glIsQuery = unsafe extern "C" fn(u32) -> u8;
pub type glIsRenderbuffer = unsafe extern "C" fn(u32) -> u8;
pub type glIsTexture = unsafe extern "C" fn(u32) -> u8;
pub type glIsTextureEXT = unsafe extern "C" fn(u32) -> u8;
pub type glLightModelf = unsafe extern "C" fn(u32, f32);
pub type glLightModelfv = unsafe extern "C" fn(u32, *const f32);
pub type glLightModeli = unsafe extern "C" fn(u32, i32);
pub type glLightModeliv = unsafe extern "C" fn(u32, *const i32);
pub type glLightf = unsafe extern "C" fn(u32, u32, f32);
pub type glLightfv = unsafe extern "C" fn(u32, u32, *const f32);
pub type glLighti = unsafe extern "C" fn(u32, u32, i32);
pub type glLightiv = unsafe extern "C" fn(u32, u32, *const i32);
pub type glLineStipple = unsafe extern "C" fn(i32, u16);
pub type glLineWidth = unsafe extern "C" fn(f32);
pub type glListBase = unsafe extern "C" fn(u32);
pub type glLoadIdentity = unsafe extern "C" fn();
pub type glLoadMatrixd = unsafe extern "C" fn(*const f64);
pub type glLoadMatrixf = unsafe extern "C" fn(*const f32);
pub type glLoadName = unsafe extern "C" fn(u32);
pub type glLoadTransposeMatrixd = unsafe extern "C" fn(*const f64);
pub type glLoadTransposeMatrixf = unsafe extern "C" fn(*const f32);
pub type glLockArraysEXT = unsafe extern "C" fn(i32, i32);
pub type glLogicOp = unsafe extern "C" fn(u32);
pub type glMap1d = unsafe extern "C" fn(u32, f64, f64, i32, i32, *const f64);
pub type glMap1f = unsafe extern "C" fn(u32, f32, f32, i32, i32, *const f32);
pub type glMap2d = unsafe extern "C" fn(u32, f64, f64, i32, i32, f64, f64, i32, i32, *const f64);
pub type glMap2f = unsafe extern "C" fn(u32, f32, f32, i32, i32, f32, f32, i32, i32, *const f32);
pub type glMapBuffer = unsafe extern "C" fn(u32, u32) -> *mut c_void;
pub type glMapGrid1d = unsafe extern "C" fn(i32, f64, f64);
pub type glMapGrid1f = unsafe extern "C" fn(i32, f32, f32);
pub type glMapGrid2d = unsafe extern "C" fn(i32, f64, f64, i32, f64, f64);
pub type glMapGrid2f = unsafe extern "C" fn(i32, f32, f32, i32, f32, f32);
pub type glMaterialf = unsafe extern "C" fn(u32, u32, f32);
pub type glMaterialfv = unsafe extern "C" fn(u32, u32, *const f32);
pub type glMateriali = unsafe extern "C" fn(u32, u32, i32);
pub type glMaterialiv = unsafe extern "C" fn(u32, u32, *const i32);
pub type glMatrixMode = unsafe extern "C" fn(u32);
pub type glMultMatrixd = unsafe extern "C" fn(*const f64);
pub type glMultMatrixf = unsafe extern "C" fn(*const f32);
pub type glMultTransposeMatrixd = unsafe extern "C" fn(*const f64);
pub type glMultTransposeMatrixf = unsafe extern "C" fn(*const f32);
pub type glMultiDrawArrays = unsafe extern "C" fn(u32, *const i32, *const i32, i32);
pub type glMultiDrawElements = unsafe extern "C" fn(u32, *const i32, u32, *const *const c_void, i32);
pub type glMultiTexCoord1d = unsafe extern "C" fn(u32, f64);
pub type glMultiTexCoord1dv = unsafe extern "C" fn(u32, *const f64);
pub type glMultiTexCoord1f = unsafe extern "C" fn(u32, f32);
pub type glMultiTexCoord1fv = unsafe extern "C" fn(u32, *const f32);
pub type glMultiTexCoord1i = unsafe extern "C" fn(u32, i32);
pub type glMultiTexCoord1iv = unsafe extern "C" fn(u32, *const i32);
pub type glMultiTexCoord1s = unsafe extern "C" fn(u32, i16);
pub type glMultiTexCoord1sv = unsafe extern "C" fn(u32, *const i16);
pub type glMultiTexCoord2d = unsafe extern "C" fn(u32, f64, f64);
pub type glMultiTexCoord2dv = unsafe extern "C" fn(u32, *const f64);
pub type glMultiTexCoord2f = unsafe extern "C" fn(u32, f32, f32);
pub type glMultiTexCoord2fv = unsafe extern "C" fn(u32, *const f32);
pub type glMultiTexCoord2i = unsafe extern "C" fn(u32, i32, i32);
pub type glMultiTexCoord2iv = unsafe extern "C" fn(u32, *const i32);
pub type glMultiTexCoord2s = unsafe extern "C" fn(u32, i16, i16);
pub type glMultiTexCoord2sv = unsafe extern "C" fn(u32, *const i16);
pub type glMultiTexCoord3d = unsafe extern "C" fn(u32, f64, f64, f64);
pub type glMultiTexCoord3dv = unsafe extern "C" fn(u32, *const f64);
pub type glMultiTexCoord3f = unsafe extern "C" fn(u32, f32, f32, f32);
pub type glMultiTexCoord3fv = unsafe extern "C" fn(u32, *const f32);
pub type glMultiTexCoord3i = unsafe extern "C" fn(u32, i32, i32, i32);
pub type glMultiTexCoord3iv = unsafe extern "C" fn(u32, *const i32);
pub type glMultiTexCoord3s = unsafe extern "C" fn(u32, i16, i16, i16);
pub type glMultiTexCoord3sv = unsafe extern "C" fn(u32, *const i16);
pub type glMultiTexCoord4d = unsafe extern "C" fn(u32, f64, f64, f64, f64);
pub type glMultiTexCoord4dv = unsafe extern "C" fn(u32, *const f64);
pub type glMultiTexCoord4f = unsafe extern "C" fn(u32, f32, f32, f32, f32);
pub type glMultiTexCoord4fv = unsafe extern "C" fn(u32, *const f32);
pub type glMultiTexCoord4i = unsafe extern "C" fn(u32, i32, i32, i32, i32);
pub type glMultiTexCoord4iv = unsafe extern "C" fn(u32, *const i32);
pub type glMultiTexCoord4s = unsafe extern "C" fn(u32, i16, i16, i16, i16);
pub type glMultiTexCoord4sv = unsafe extern "C" fn(u32, *const i16);
pub type glNewList = unsafe extern "C" fn(u32, u32);
pub type glNormal3b = unsafe extern "C" fn(i8, i8, i8);
pub type glNormal3bv = unsafe extern "C" fn(*const i8);
pub type glNormal3d = unsafe extern "C" fn(f64, f64, f64);
pub type glNormal3dv = unsafe extern "C" fn(*const f64);
pub type glNormal3f = unsafe extern "C" fn(f32, f32, f32);
pub type glNormal3fv = unsafe extern "C" fn(*const f32);
pub type glNormal3i = unsafe extern "C" fn(i32, i32, i32);
pub type glNormal3iv = unsafe extern "C" fn(*const i32);
pub type glNormal3s = unsafe extern "C" fn(i16, i16, i16);
pub type glNormal3sv = unsafe extern "C" fn(*const i16);
pub type glNormalPointer = unsafe extern "C" fn(u32, i32, *const c_void);
pub type glNormalPointerEXT = unsafe extern "C" fn(u32, i32, i32, *const c_void);
pub type glOrtho = unsafe extern "C" fn(f64, f64, f64, f64, f64, f64);
pub type glPassThrough = unsafe extern "C" fn(f32);
pub type glPixelMapfv = unsafe extern "C" fn(u32, i32, *const f32);
pub type glPixelMapuiv = unsafe extern "C" fn(u32, i32, *const u32);
pub type glPixelMapusv = unsafe extern "C" fn(u32, i32, *const u16);
pub type glPixelStoref = unsafe extern "C" fn(u32, f32);
pub type glPixelStorei = unsafe extern "C" fn(u32, i32);
pub type glPixelTransferf = unsafe extern "C" fn(u32, f32);
pub type glPixelTransferi = unsafe extern "C" fn(u32, i32);
pub type glPixelZoom = unsafe extern "C" fn(f32, f32);
pub type glPointParameterf = unsafe extern "C" fn(u32, f32);
pub type glPointParameterfv = unsafe extern "C" fn(u32, *const f32);
pub type glPointParameteri = unsafe extern "C" fn(u32, i32);
pub type glPointParameteriv = unsafe extern "C" fn(u32, *const i32);
pub type glPointSize = unsafe extern "C" fn(f32);
pub type glPolygonMode = unsafe extern "C" fn(u32, u32);
pub type glPolygonOffset = unsafe extern "C" fn(f32, f32);
pub type glPolygonStipple = unsafe extern "C" fn(*const u8);
pub type glPopAttrib = unsafe extern "C" fn();
pub type glPopClientAttrib = unsafe extern "C" fn();
pub type glPopMatrix = unsafe extern "C" fn();
pub type glPopName = unsafe extern "C" fn();
pub type glPrioritizeTextures = unsafe extern "C" fn(i32, *const u32, *const f32);
pub type glPushAttrib = unsafe extern "C" fn(u32);
pub type glPushClientAttrib = unsafe extern "C" fn(u32);
pub type glPushMatrix = unsafe extern "C" fn();
pub type glPushName = unsafe extern "C" fn(u32);
pub type glRasterPos2d = unsafe extern "C" fn(f64, f64);
pub type glRasterPos2dv = unsafe extern "C" fn(*const f64);
pub type glRasterPos2f = unsafe extern "C" fn(f32, f32);
pub type glRasterPos2fv = unsafe extern "C" fn(*const f32);
pub type glRasterPos2i = unsafe extern "C" fn(i32, i32);
pub type glRasterPos2iv = unsafe extern "C" fn(*const i32);
pub type glRasterPos2s = unsafe extern "C" fn(i16, i16);
pub type glRasterPos2sv = unsafe extern "C" fn(*const i16);
pub type glRasterPos3d = unsafe extern "C" fn(f64, f64, f64);
pub type glRasterPos3dv = unsafe extern "C" fn(*const f64);
pub type glRasterPos3f = unsafe extern "C" fn(f32, f32, f32);
pub type glRasterPos3fv = unsafe extern "C" fn(*const f32);
pub type glRasterPos3i = unsafe extern "C" fn(i32, i32, i32);
pub type glRasterPos3iv = unsafe extern "C" fn(*const i32);
pub type glRasterPos3s = unsafe extern "C" fn(i16, i16, i16);
pub type glRasterPos3sv = unsafe extern "C" fn(*const i16);
pub type glRasterPos4d = unsafe extern "C" fn(f64, f64, f64, f64);
pub type glRasterPos4dv = unsafe extern "C" fn(*const f64);
pub type glRasterPos4f = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glRasterPos4fv = unsafe extern "C" fn(*const f32);
pub type glRasterPos4i = unsafe extern "C" fn(i32, i32, i32, i32);
pub type glRasterPos4iv = unsafe extern "C" fn(*const i32);
pub type glRasterPos4s = unsafe extern "C" fn(i16, i16, i16, i16);
pub type glRasterPos4sv = unsafe extern "C" fn(*const i16);
pub type glReadBuffer = unsafe extern "C" fn(u32);
pub type glReadPixels = unsafe extern "C" fn(i32, i32, i32, i32, u32, u32, *mut c_void);
pub type glRectd = unsafe extern "C" fn(f64, f64, f64, f64);
pub type glRectdv = unsafe extern "C" fn(*const f64, *const f64);
pub type glRectf = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glRectfv = unsafe extern "C" fn(*const f32, *const f32);
pub type glRecti = unsafe extern "C" fn(i32, i32, i32, i32);
pub type glRectiv = unsafe extern "C" fn(*const i32, *const i32);
pub type glRects = unsafe extern "C" fn(i16, i16, i16, i16);
pub type glRectsv = unsafe extern "C" fn(*const i16, *const i16);
pub type glRenderMode = unsafe extern "C" fn(u32) -> i32;
pub type glRenderbufferStorage = unsafe extern "C" fn(u32, u32, i32, i32);
pub type glRenderbufferStorageMultisample = unsafe extern "C" fn(u32, i32, u32, i32, i32);
pub type glRotated = unsafe extern "C" fn(f64, f64, f64, f64);
pub type glRotatef = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glSampleCoverage = unsafe extern "C" fn(f32, u8);
pub type glScaled = unsafe extern "C" fn(f64, f64, f64);
pub type glScalef = unsafe extern "C" fn(f32, f32, f32);
pub type glScissor = unsafe extern "C" fn(i32, i32, i32, i32);
pub type glSecondaryColor3b = unsafe extern "C" fn(i8, i8, i8);
pub type glSecondaryColor3bv = unsafe extern "C" fn(*const i8);
pub type glSecondaryColor3d = unsafe extern "C" fn(f64, f64, f64);
pub type glSecondaryColor3dv = unsafe extern "C" fn(*const f64);
pub type glSecondaryColor3f = unsafe extern "C" fn(f32, f32, f32);
pub type glSecondaryColor3fv = unsafe extern "C" fn(*const f32);
pub type glSecondaryColor3i = unsafe extern "C" fn(i32, i32, i32);
pub type glSecondaryColor3iv = unsafe extern "C" fn(*const i32);
pub type glSecondaryColor3s = unsafe extern "C" fn(i16, i16, i16);
pub type glSecondaryColor3sv = unsafe extern "C" fn(*const i16);
pub type glSecondaryColor3ub = unsafe extern "C" fn(u8, u8, u8);
pub type glSecondaryColor3ubv = unsafe extern "C" fn(*const u8);
pub type glSecondaryColor3ui = unsafe extern "C" fn(u32, u32, u32);
pub type glSecondaryColor3uiv = unsafe extern "C" fn(*const u32);
pub type glSecondaryColor3us = unsafe extern "C" fn(u16, u16, u16);
pub type glSecondaryColor3usv = unsafe extern "C" fn(*const u16);
pub type glSecondaryColorPointer = unsafe extern "C" fn(i32, u32, i32, *const c_void);
pub type glSelectBuffer = unsafe extern "C" fn(i32, *mut u32);
pub type glShadeModel = unsafe extern "C" fn(u32);
pub type glStencilFunc = unsafe extern "C" fn(u32, i32, u32);
pub type glStencilMask = unsafe extern "C" fn(u32);
pub type glStencilOp = unsafe extern "C" fn(u32, u32, u32);
pub type glTexCoord1d = unsafe extern "C" fn(f64);
pub type glTexCoord1dv = unsafe extern "C" fn(*const f64);
pub type glTexCoord1f = unsafe extern "C" fn(f32);
pub type glTexCoord1fv = unsafe extern "C" fn(*const f32);
pub type glTexCoord1i = unsafe extern "C" fn(i32);
pub type glTexCoord1iv = unsafe extern "C" fn(*const i32);
pub type glTexCoord1s = unsafe extern "C" fn(i16);
pub type glTexCoord1sv = unsafe extern "C" fn(*const i16);
pub type glTexCoord2d = unsafe extern "C" fn(f64, f64);
pub type glTexCoord2dv = unsafe extern "C" fn(*const f64);
pub type glTexCoord2f = unsafe extern "C" fn(f32, f32);
pub type glTexCoord2fv = unsafe extern "C" fn(*const f32);
pub type glTexCoord2i = unsafe extern "C" fn(i32, i32);
pub type glTexCoord2iv = unsafe extern "C" fn(*const i32);
pub type glTexCoord2s = unsafe extern "C" fn(i16, i16);
pub type glTexCoord2sv = unsafe extern "C" fn(*const i16);
pub type glTexCoord3d = unsafe extern "C" fn(f64, f64, f64);
pub type glTexCoord3dv = unsafe extern "C" fn(*const f64);
pub type glTexCoord3f = unsafe extern "C" fn(f32, f32, f32);
pub type glTexCoord3fv = unsafe extern "C" fn(*const f32);
pub type glTexCoord3i = unsafe extern "C" fn(i32, i32, i32);
pub type glTexCoord3iv = unsafe extern "C" fn(*const i32);
pub type glTexCoord3s = unsafe extern "C" fn(i16, i16, i16);
pub type glTexCoord3sv = unsafe extern "C" fn(*const i16);
pub type glTexCoord4d = unsafe extern "C" fn(f64, f64, f64, f64);
pub type glTexCoord4dv = unsafe extern "C" fn(*const f64);
pub type glTexCoord4f = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glTexCoord4fv = unsafe extern "C" fn(*const f32);
pub type glTexCoord4i = unsafe extern "C" fn(i32, i32, i32, i32);
pub type glTexCoord4iv = unsafe extern "C" fn(*const i32);
pub type glTexCoord4s = unsafe extern "C" fn(i16, i16, i16, i16);
pub type glTexCoord4sv = unsafe extern "C" fn(*const i16);
pub type glTexCoordPointer = unsafe extern "C" fn(i32, u32, i32, *const c_void);
pub type glTexCoordPointerEXT = unsafe extern "C" fn(i32, u32, i32, i32, *const c_void);
pub type glTexEnvf = unsafe extern "C" fn(u32, u32, f32);
pub type glTexEnvfv = unsafe extern "C" fn(u32, u32, *const f32);
pub type glTexEnvi = unsafe extern "C" fn(u32, u32, i32);
pub type glTexEnviv = unsafe extern "C" fn(u32, u32, *const i32);
pub type glTexGend = unsafe extern "C" fn(u32, u32, f64);
pub type glTexGendv = unsafe extern "C" fn(u32, u32, *const f64);
pub type glTexGenf = unsafe extern "C" fn(u32, u32, f32);
pub type glTexGenfv = unsafe extern "C" fn(u32, u32, *const f32);
pub type glTexGeni = unsafe extern "C" fn(u32, u32, i32);
pub type glTexGeniv = unsafe extern "C" fn(u32, u32, *const i32);
pub type glTexImage1D = unsafe extern "C" fn(u32, i32, i32, i32, i32, u32, u32, *const c_void);
pub type glTexImage2D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, u32, u32, *const c_void);
pub type glTexImage3D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, i32, u32, u32, *const c_void);
pub type glTexParameterf = unsafe extern "C" fn(u32, u32, f32);
pub type glTexParameterfv = unsafe extern "C" fn(u32, u32, *const f32);
pub type glTexParameteri = unsafe extern "C" fn(u32, u32, i32);
pub type glTexParameteriv = unsafe extern "C" fn(u32, u32, *const i32);
pub type glTexSubImage1D = unsafe extern "C" fn(u32, i32, i32, i32, u32, u32, *const c_void);
pub type glTexSubImage2D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, u32, u32, *const c_void);
pub type glTexSubImage3D = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, i32, i32, u32, u32, *const c_void);
pub type glTranslated = unsafe extern "C" fn(f64, f64, f64);
pub type glTranslatef = unsafe extern "C" fn(f32, f32, f32);
pub type glUnlockArraysEXT = unsafe extern "C" fn();
pub type glUnmapBuffer = unsafe extern "C" fn(u32) -> u8;
pub type glVertex2d = unsafe extern "C" fn(f64, f64);
pub type glVertex2dv = unsafe extern "C" fn(*const f64);
pub type glVertex2f = unsafe extern "C" fn(f32, f32);
pub type glVertex2fv = unsafe extern "C" fn(*const f32);
pub type glVertex2i = unsafe extern "C" fn(i32, i32);
pub type glVertex2iv = unsafe extern "C" fn(*const i32);
pub type glVertex2s = unsafe extern "C" fn(i16, i16);
pub type glVertex2sv = unsafe extern "C" fn(*const i16);
pub type glVertex3d = unsafe extern "C" fn(f64, f64, f64);
pub type glVertex3dv = unsafe extern "C" fn(*const f64);
pub type glVertex3f = unsafe extern "C" fn(f32, f32, f32);
pub type glVertex3fv = unsafe extern "C" fn(*const f32);
pub type glVertex3i = unsafe extern "C" fn(i32, i32, i32);
pub type glVertex3iv = unsafe extern "C" fn(*const i32);
pub type glVertex3s = unsafe extern "C" fn(i16, i16, i16);
pub type glVertex3sv = unsafe extern "C" fn(*const i16);
pub type glVertex4d = unsafe extern "C" fn(f64, f64, f64, f64);
pub type glVertex4dv = unsafe extern "C" fn(*const f64);
pub type glVertex4f = unsafe extern "C" fn(f32, f32, f32, f32);
pub type glVertex4fv = unsafe extern "C" fn(*const f32);
pub type glVertex4i = unsafe extern "C" fn(i32, i32, i32, i32);
pub type glVertex4iv = unsafe extern "C" fn(*const i32);
pub type glVertex4s = unsafe extern "C" fn(i16, i16, i16, i16);
pub type glVertex4sv = unsafe extern "C" fn(*const i16);
pub type glVertexPointer = unsafe extern "C" fn(i32, u32, i32, *const c_void);
pub type glVertexPointerEXT = unsafe extern "C" fn(i32, u32, i32, i32, *const c_void);
pub type glViewport = unsafe extern "C" fn(i32, i32, i32, i32);
pub type glWindowPos2d = unsafe extern "C" fn(f64, f64);
pub type glWindowPos2dv = unsafe extern "C" fn(*const f64);
pub type glWindowPos2f = unsafe extern "C" fn(f32, f32);
pub type glWindowPos2fv = unsafe extern "C" fn(*const f32);
pub type glWindowPos2i = unsafe extern "C" fn(i32, i32);
pub type glWindowPos2iv = unsafe extern "C" fn(*const i32);
pub type glWindowPos2s = unsafe extern "C" fn(i16, i16);
pub type glWindowPos2sv = unsafe extern "C" fn(*const i16);
pub type glWindowPos3d = unsafe extern "C" fn(f64, f64, f64);
pub type glWindowPos3dv = unsafe extern "C" fn(*const f64);
pub type glWindowPos3f = unsafe extern "C" fn(f32, f32, f32);
pub type glWindowPos3fv = unsafe extern "C" fn(*const f32);
pub type glWindowPos3i = unsafe extern "C" fn(i32, i32, i32);
pub type glWindowPos3iv = unsafe extern "C" fn(*const i32);
pub type glWindowPos3s = unsafe extern "C" fn(i16, i16, i16);
pub type glWindowPos3sv = unsafe extern "C" fn(*const i16);

/// Invokes `export!` with the aliases of the named command, followed by the other arguments.
macro_rules! export_with_aliases {
    (glActiveTexture $($rest:tt)*) => { export!([glActiveTextureARB] $($rest)*); };
    (glArrayElement $($rest:tt)*) => { export!([glArrayElementEXT] $($rest)*); };
    (glBeginQuery $($rest:tt)*) => { export!([glBeginQueryARB] $($rest)*); };
    (glBindBuffer $($rest:tt)*) => { export!([glBindBufferARB] $($rest)*); };
    (glBindTexture $($rest:tt)*) => { export!([glBindTextureEXT] $($rest)*); };
    (glBlendColor $($rest:tt)*) => { export!([glBlendColorEXT] $($rest)*); };
    (glBlendEquation $($rest:tt)*) => { export!([glBlendEquationEXT] $($rest)*); };
    (glBlendEquationSeparate $($rest:tt)*) => { export!([glBlendEquationSeparateEXT] $($rest)*); };
    (glBlendFuncSeparate $($rest:tt)*) => { export!([glBlendFuncSeparateEXT] $($rest)*); };
    (glBlitFramebuffer $($rest:tt)*) => { export!([glBlitFramebufferEXT] $($rest)*); };
    (glBufferData $($rest:tt)*) => { export!([glBufferDataARB] $($rest)*); };
    (glBufferSubData $($rest:tt)*) => { export!([glBufferSubDataARB] $($rest)*); };
    (glCheckFramebufferStatus $($rest:tt)*) => { export!([glCheckFramebufferStatusEXT] $($rest)*); };
    (glClientActiveTexture $($rest:tt)*) => { export!([glClientActiveTextureARB] $($rest)*); };
    (glCompressedTexImage1D $($rest:tt)*) => { export!([glCompressedTexImage1DARB] $($rest)*); };
    (glCompressedTexImage2D $($rest:tt)*) => { export!([glCompressedTexImage2DARB] $($rest)*); };
    (glCompressedTexImage3D $($rest:tt)*) => { export!([glCompressedTexImage3DARB] $($rest)*); };
    (glCompressedTexSubImage1D $($rest:tt)*) => { export!([glCompressedTexSubImage1DARB] $($rest)*); };
    (glCompressedTexSubImage2D $($rest:tt)*) => { export!([glCompressedTexSubImage2DARB] $($rest)*); };
    (glCompressedTexSubImage3D $($rest:tt)*) => { export!([glCompressedTexSubImage3DARB] $($rest)*); };
    (glDeleteBuffers $($rest:tt)*) => { export!([glDeleteBuffersARB] $($rest)*); };
    (glDeleteFramebuffers $($rest:tt)*) => { export!([glDeleteFramebuffersEXT] $($rest)*); };
    (glDeleteQueries $($rest:tt)*) => { export!([glDeleteQueriesARB] $($rest)*); };
    (glDeleteRenderbuffers $($rest:tt)*) => { export!([glDeleteRenderbuffersEXT] $($rest)*); };
    (glDrawArrays $($rest:tt)*) => { export!([glDrawArraysEXT] $($rest)*); };
    (glDrawRangeElements $($rest:tt)*) => { export!([glDrawRangeElementsEXT] $($rest)*); };
    (glEndQuery $($rest:tt)*) => { export!([glEndQueryARB] $($rest)*); };
    (glFogCoordPointer $($rest:tt)*) => { export!([glFogCoordPointerEXT] $($rest)*); };
    (glFogCoordd $($rest:tt)*) => { export!([glFogCoorddEXT] $($rest)*); };
    (glFogCoorddv $($rest:tt)*) => { export!([glFogCoorddvEXT] $($rest)*); };
    (glFogCoordf $($rest:tt)*) => { export!([glFogCoordfEXT] $($rest)*); };
    (glFogCoordfv $($rest:tt)*) => { export!([glFogCoordfvEXT] $($rest)*); };
    (glFramebufferRenderbuffer $($rest:tt)*) => { export!([glFramebufferRenderbufferEXT] $($rest)*); };
    (glFramebufferTexture1D $($rest:tt)*) => { export!([glFramebufferTexture1DEXT] $($rest)*); };
    (glFramebufferTexture2D $($rest:tt)*) => { export!([glFramebufferTexture2DEXT] $($rest)*); };
    (glFramebufferTexture3D $($rest:tt)*) => { export!([glFramebufferTexture3DEXT] $($rest)*); };
    (glGenBuffers $($rest:tt)*) => { export!([glGenBuffersARB] $($rest)*); };
    (glGenFramebuffers $($rest:tt)*) => { export!([glGenFramebuffersEXT] $($rest)*); };
    (glGenQueries $($rest:tt)*) => { export!([glGenQueriesARB] $($rest)*); };
    (glGenRenderbuffers $($rest:tt)*) => { export!([glGenRenderbuffersEXT] $($rest)*); };
    (glGenerateMipmap $($rest:tt)*) => { export!([glGenerateMipmapEXT] $($rest)*); };
    (glGetBufferParameteriv $($rest:tt)*) => { export!([glGetBufferParameterivARB] $($rest)*); };
    (glGetBufferPointerv $($rest:tt)*) => { export!([glGetBufferPointervARB] $($rest)*); };
    (glGetBufferSubData $($rest:tt)*) => { export!([glGetBufferSubDataARB] $($rest)*); };
    (glGetCompressedTexImage $($rest:tt)*) => { export!([glGetCompressedTexImageARB] $($rest)*); };
    (glGetFramebufferAttachmentParameteriv $($rest:tt)*) => { export!([glGetFramebufferAttachmentParameterivEXT] $($rest)*); };
    (glGetPointerv $($rest:tt)*) => { export!([glGetPointervEXT] $($rest)*); };
    (glGetQueryObjectiv $($rest:tt)*) => { export!([glGetQueryObjectivARB] $($rest)*); };
    (glGetQueryObjectuiv $($rest:tt)*) => { export!([glGetQueryObjectuivARB] $($rest)*); };
    (glGetQueryiv $($rest:tt)*) => { export!([glGetQueryivARB] $($rest)*); };
    (glGetRenderbufferParameteriv $($rest:tt)*) => { export!([glGetRenderbufferParameterivEXT] $($rest)*); };
    (glIsBuffer $($rest:tt)*) => { export!([glIsBufferARB] $($rest)*); };
    (glIsFramebuffer $($rest:tt)*) => { export!([glIsFramebufferEXT] $($rest)*); };
    (glIsQuery $($rest:tt)*) => { export!([glIsQueryARB] $($rest)*); };
    (glIsRenderbuffer $($rest:tt)*) => { export!([glIsRenderbufferEXT] $($rest)*); };
    (glLoadTransposeMatrixd $($rest:tt)*) => { export!([glLoadTransposeMatrixdARB] $($rest)*); };
    (glLoadTransposeMatrixf $($rest:tt)*) => { export!([glLoadTransposeMatrixfARB] $($rest)*); };
    (glMapBuffer $($rest:tt)*) => { export!([glMapBufferARB] $($rest)*); };
    (glMultTransposeMatrixd $($rest:tt)*) => { export!([glMultTransposeMatrixdARB] $($rest)*); };
    (glMultTransposeMatrixf $($rest:tt)*) => { export!([glMultTransposeMatrixfARB] $($rest)*); };
    (glMultiDrawArrays $($rest:tt)*) => { export!([glMultiDrawArraysEXT] $($rest)*); };
    (glMultiDrawElements $($rest:tt)*) => { export!([glMultiDrawElementsEXT] $($rest)*); };
    (glMultiTexCoord1d $($rest:tt)*) => { export!([glMultiTexCoord1dARB] $($rest)*); };
    (glMultiTexCoord1dv $($rest:tt)*) => { export!([glMultiTexCoord1dvARB] $($rest)*); };
    (glMultiTexCoord1f $($rest:tt)*) => { export!([glMultiTexCoord1fARB] $($rest)*); };
    (glMultiTexCoord1fv $($rest:tt)*) => { export!([glMultiTexCoord1fvARB] $($rest)*); };
    (glMultiTexCoord1i $($rest:tt)*) => { export!([glMultiTexCoord1iARB] $($rest)*); };
    (glMultiTexCoord1iv $($rest:tt)*) => { export!([glMultiTexCoord1ivARB] $($rest)*); };
    (glMultiTexCoord1s $($rest:tt)*) => { export!([glMultiTexCoord1sARB] $($rest)*); };
    (glMultiTexCoord1sv $($rest:tt)*) => { export!([glMultiTexCoord1svARB] $($rest)*); };
    (glMultiTexCoord2d $($rest:tt)*) => { export!([glMultiTexCoord2dARB] $($rest)*); };
    (glMultiTexCoord2dv $($rest:tt)*) => { export!([glMultiTexCoord2dvARB] $($rest)*); };
    (glMultiTexCoord2f $($rest:tt)*) => { export!([glMultiTexCoord2fARB] $($rest)*); };
    (glMultiTexCoord2fv $($rest:tt)*) => { export!([glMultiTexCoord2fvARB] $($rest)*); };
    (glMultiTexCoord2i $($rest:tt)*) => { export!([glMultiTexCoord2iARB] $($rest)*); };
    (glMultiTexCoord2iv $($rest:tt)*) => { export!([glMultiTexCoord2ivARB] $($rest)*); };
    (glMultiTexCoord2s $($rest:tt)*) => { export!([glMultiTexCoord2sARB] $($rest)*); };
    (glMultiTexCoord2sv $($rest:tt)*) => { export!([glMultiTexCoord2svARB] $($rest)*); };
    (glMultiTexCoord3d $($rest:tt)*) => { export!([glMultiTexCoord3dARB] $($rest)*); };
    (glMultiTexCoord3dv $($rest:tt)*) => { export!([glMultiTexCoord3dvARB] $($rest)*); };
    (glMultiTexCoord3f $($rest:tt)*) => { export!([glMultiTexCoord3fARB] $($rest)*); };
    (glMultiTexCoord3fv $($rest:tt)*) => { export!([glMultiTexCoord3fvARB] $($rest)*); };
    (glMultiTexCoord3i $($rest:tt)*) => { export!([glMultiTexCoord3iARB] $($rest)*); };
    (glMultiTexCoord3iv $($rest:tt)*) => { export!([glMultiTexCoord3ivARB] $($rest)*); };
    (glMultiTexCoord3s $($rest:tt)*) => { export!([glMultiTexCoord3sARB] $($rest)*); };
    (glMultiTexCoord3sv $($rest:tt)*) => { export!([glMultiTexCoord3svARB] $($rest)*); };
    (glMultiTexCoord4d $($rest:tt)*) => { export!([glMultiTexCoord4dARB] $($rest)*); };
    (glMultiTexCoord4dv $($rest:tt)*) => { export!([glMultiTexCoord4dvARB] $($rest)*); };
    (glMultiTexCoord4f $($rest:tt)*) => { export!([glMultiTexCoord4fARB] $($rest)*); };
    (glMultiTexCoord4fv $($rest:tt)*) => { export!([glMultiTexCoord4fvARB] $($rest)*); };
    (glMultiTexCoord4i $($rest:tt)*) => { export!([glMultiTexCoord4iARB] $($rest)*); };
    (glMultiTexCoord4iv $($rest:tt)*) => { export!([glMultiTexCoord4ivARB] $($rest)*); };
    (glMultiTexCoord4s $($rest:tt)*) => { export!([glMultiTexCoord4sARB] $($rest)*); };
    (glMultiTexCoord4sv $($rest:tt)*) => { export!([glMultiTexCoord4svARB] $($rest)*); };
    (glPointParameterf $($rest:tt)*) => { export!([glPointParameterfARB] $($rest)*); };
    (glPointParameterfv $($rest:tt)*) => { export!([glPointParameterfvARB] $($rest)*); };
    (glPrioritizeTextures $($rest:tt)*) => { export!([glPrioritizeTexturesEXT] $($rest)*); };
    (glRenderbufferStorage $($rest:tt)*) => { export!([glRenderbufferStorageEXT] $($rest)*); };
    (glRenderbufferStorageMultisample $($rest:tt)*) => { export!([glRenderbufferStorageMultisampleEXT] $($rest)*); };
    (glSampleCoverage $($rest:tt)*) => { export!([glSampleCoverageARB] $($rest)*); };
    (glSecondaryColor3b $($rest:tt)*) => { export!([glSecondaryColor3bEXT] $($rest)*); };
    (glSecondaryColor3bv $($rest:tt)*) => { export!([glSecondaryColor3bvEXT] $($rest)*); };
    (glSecondaryColor3d $($rest:tt)*) => { export!([glSecondaryColor3dEXT] $($rest)*); };
    (glSecondaryColor3dv $($rest:tt)*) => { export!([glSecondaryColor3dvEXT] $($rest)*); };
    (glSecondaryColor3f $($rest:tt)*) => { export!([glSecondaryColor3fEXT] $($rest)*); };
    (glSecondaryColor3fv $($rest:tt)*) => { export!([glSecondaryColor3fvEXT] $($rest)*); };
    (glSecondaryColor3i $($rest:tt)*) => { export!([glSecondaryColor3iEXT] $($rest)*); };
    (glSecondaryColor3iv $($rest:tt)*) => { export!([glSecondaryColor3ivEXT] $($rest)*); };
    (glSecondaryColor3s $($rest:tt)*) => { export!([glSecondaryColor3sEXT] $($rest)*); };
    (glSecondaryColor3sv $($rest:tt)*) => { export!([glSecondaryColor3svEXT] $($rest)*); };
    (glSecondaryColor3ub $($rest:tt)*) => { export!([glSecondaryColor3ubEXT] $($rest)*); };
    (glSecondaryColor3ubv $($rest:tt)*) => { export!([glSecondaryColor3ubvEXT] $($rest)*); };
    (glSecondaryColor3ui $($rest:tt)*) => { export!([glSecondaryColor3uiEXT] $($rest)*); };
    (glSecondaryColor3uiv $($rest:tt)*) => { export!([glSecondaryColor3uivEXT] $($rest)*); };
    (glSecondaryColor3us $($rest:tt)*) => { export!([glSecondaryColor3usEXT] $($rest)*); };
    (glSecondaryColor3usv $($rest:tt)*) => { export!([glSecondaryColor3usvEXT] $($rest)*); };
    (glSecondaryColorPointer $($rest:tt)*) => { export!([glSecondaryColorPointerEXT] $($rest)*); };
    (glTexImage3D $($rest:tt)*) => { export!([glTexImage3DEXT] $($rest)*); };
    (glTexSubImage3D $($rest:tt)*) => { export!([glTexSubImage3DEXT] $($rest)*); };
    (glUnmapBuffer $($rest:tt)*) => { export!([glUnmapBufferARB] $($rest)*); };
    (glWindowPos2d $($rest:tt)*) => { export!([glWindowPos2dARB] $($rest)*); };
    (glWindowPos2dv $($rest:tt)*) => { export!([glWindowPos2dvARB] $($rest)*); };
    (glWindowPos2f $($rest:tt)*) => { export!([glWindowPos2fARB] $($rest)*); };
    (glWindowPos2fv $($rest:tt)*) => { export!([glWindowPos2fvARB] $($rest)*); };
    (glWindowPos2i $($rest:tt)*) => { export!([glWindowPos2iARB] $($rest)*); };
    (glWindowPos2iv $($rest:tt)*) => { export!([glWindowPos2ivARB] $($rest)*); };
    (glWindowPos2s $($rest:tt)*) => { export!([glWindowPos2sARB] $($rest)*); };
    (glWindowPos2sv $($rest:tt)*) => { export!([glWindowPos2svARB] $($rest)*); };
    (glWindowPos3d $($rest:tt)*) => { export!([glWindowPos3dARB] $($rest)*); };
    (glWindowPos3dv $($rest:tt)*) => { export!([glWindowPos3dvARB] $($rest)*); };
    (glWindowPos3f $($rest:tt)*) => { export!([glWindowPos3fARB] $($rest)*); };
    (glWindowPos3fv $($rest:tt)*) => { export!([glWindowPos3fvARB] $($rest)*); };
    (glWindowPos3i $($rest:tt)*) => { export!([glWindowPos3iARB] $($rest)*); };
    (glWindowPos3iv $($rest:tt)*) => { export!([glWindowPos3ivARB] $($rest)*); };
    (glWindowPos3s $($rest:tt)*) => { export!([glWindowPos3sARB] $($rest)*); };
    (glWindowPos3sv $($rest:tt)*) => { export!([glWindowPos3svARB] $($rest)*); };
    ($name:ident $($rest:tt)*) => { export!([] $($rest)*); };
}

/// Every command that needs a body.
#[cfg(test)]
pub const COMMAND_NAMES: &[&str] = &[
    "glAccum",
    "glActiveTexture",
    "glAlphaFunc",
    "glAreTexturesResident",
    "glAreTexturesResidentEXT",
    "glArrayElement",
    "glBegin",
    "glBeginQuery",
    "glBindBuffer",
    "glBindFramebuffer",
    "glBindFramebufferEXT",
    "glBindRenderbuffer",
    "glBindRenderbufferEXT",
    "glBindTexture",
    "glBitmap",
    "glBlendColor",
    "glBlendEquation",
    "glBlendEquationSeparate",
    "glBlendFunc",
    "glBlendFuncSeparate",
    "glBlitFramebuffer",
    "glBufferData",
    "glBufferSubData",
    "glCallList",
    "glCallLists",
    "glCheckFramebufferStatus",
    "glClear",
    "glClearAccum",
    "glClearColor",
    "glClearDepth",
    "glClearIndex",
    "glClearStencil",
    "glClientActiveTexture",
    "glClipControl",
    "glClipPlane",
    "glColor3b",
    "glColor3bv",
    "glColor3d",
    "glColor3dv",
    "glColor3f",
    "glColor3fv",
    "glColor3i",
    "glColor3iv",
    "glColor3s",
    "glColor3sv",
    "glColor3ub",
    "glColor3ubv",
    "glColor3ui",
    "glColor3uiv",
    "glColor3us",
    "glColor3usv",
    "glColor4b",
    "glColor4bv",
    "glColor4d",
    "glColor4dv",
    "glColor4f",
    "glColor4fv",
    "glColor4i",
    "glColor4iv",
    "glColor4s",
    "glColor4sv",
    "glColor4ub",
    "glColor4ubv",
    "glColor4ui",
    "glColor4uiv",
    "glColor4us",
    "glColor4usv",
    "glColorMask",
    "glColorMaterial",
    "glColorPointer",
    "glColorPointerEXT",
    "glCompressedTexImage1D",
    "glCompressedTexImage2D",
    "glCompressedTexImage3D",
    "glCompressedTexSubImage1D",
    "glCompressedTexSubImage2D",
    "glCompressedTexSubImage3D",
    "glCopyPixels",
    "glCopyTexImage1D",
    "glCopyTexImage2D",
    "glCopyTexSubImage1D",
    "glCopyTexSubImage2D",
    "glCopyTexSubImage3D",
    "glCullFace",
    "glDeleteBuffers",
    "glDeleteFramebuffers",
    "glDeleteLists",
    "glDeleteQueries",
    "glDeleteRenderbuffers",
    "glDeleteTextures",
    "glDeleteTexturesEXT",
    "glDepthFunc",
    "glDepthMask",
    "glDepthRange",
    "glDisable",
    "glDisableClientState",
    "glDrawArrays",
    "glDrawBuffer",
    "glDrawElements",
    "glDrawPixels",
    "glDrawRangeElements",
    "glEdgeFlag",
    "glEdgeFlagPointer",
    "glEdgeFlagPointerEXT",
    "glEdgeFlagv",
    "glEnable",
    "glEnableClientState",
    "glEnd",
    "glEndList",
    "glEndQuery",
    "glEvalCoord1d",
    "glEvalCoord1dv",
    "glEvalCoord1f",
    "glEvalCoord1fv",
    "glEvalCoord2d",
    "glEvalCoord2dv",
    "glEvalCoord2f",
    "glEvalCoord2fv",
    "glEvalMesh1",
    "glEvalMesh2",
    "glEvalPoint1",
    "glEvalPoint2",
    "glFeedbackBuffer",
    "glFinish",
    "glFlush",
    "glFogCoordPointer",
    "glFogCoordd",
    "glFogCoorddv",
    "glFogCoordf",
    "glFogCoordfv",
    "glFogf",
    "glFogfv",
    "glFogi",
    "glFogiv",
    "glFramebufferRenderbuffer",
    "glFramebufferTexture1D",
    "glFramebufferTexture2D",
    "glFramebufferTexture3D",
    "glFramebufferTextureLayer",
    "glFrontFace",
    "glFrustum",
    "glGenBuffers",
    "glGenFramebuffers",
    "glGenLists",
    "glGenQueries",
    "glGenRenderbuffers",
    "glGenTextures",
    "glGenTexturesEXT",
    "glGenerateMipmap",
    "glGetBooleanv",
    "glGetBufferParameteriv",
    "glGetBufferPointerv",
    "glGetBufferSubData",
    "glGetClipPlane",
    "glGetCompressedTexImage",
    "glGetDoublev",
    "glGetError",
    "glGetFloatv",
    "glGetFramebufferAttachmentParameteriv",
    "glGetIntegerv",
    "glGetLightfv",
    "glGetLightiv",
    "glGetMapdv",
    "glGetMapfv",
    "glGetMapiv",
    "glGetMaterialfv",
    "glGetMaterialiv",
    "glGetPixelMapfv",
    "glGetPixelMapuiv",
    "glGetPixelMapusv",
    "glGetPointerv",
    "glGetPolygonStipple",
    "glGetQueryObjectiv",
    "glGetQueryObjectuiv",
    "glGetQueryiv",
    "glGetRenderbufferParameteriv",
    "glGetString",
    "glGetTexEnvfv",
    "glGetTexEnviv",
    "glGetTexGendv",
    "glGetTexGenfv",
    "glGetTexGeniv",
    "glGetTexImage",
    "glGetTexLevelParameterfv",
    "glGetTexLevelParameteriv",
    "glGetTexParameterfv",
    "glGetTexParameteriv",
    "glHint",
    "glIndexMask",
    "glIndexPointer",
    "glIndexPointerEXT",
    "glIndexd",
    "glIndexdv",
    "glIndexf",
    "glIndexfv",
    "glIndexi",
    "glIndexiv",
    "glIndexs",
    "glIndexsv",
    "glIndexub",
    "glIndexubv",
    "glInitNames",
    "glInterleavedArrays",
    "glIsBuffer",
    "glIsEnabled",
    "glIsFramebuffer",
    "glIsList",
    "glIsQuery",
    "glIsRenderbuffer",
    "glIsTexture",
    "glIsTextureEXT",
    "glLightModelf",
    "glLightModelfv",
    "glLightModeli",
    "glLightModeliv",
    "glLightf",
    "glLightfv",
    "glLighti",
    "glLightiv",
    "glLineStipple",
    "glLineWidth",
    "glListBase",
    "glLoadIdentity",
    "glLoadMatrixd",
    "glLoadMatrixf",
    "glLoadName",
    "glLoadTransposeMatrixd",
    "glLoadTransposeMatrixf",
    "glLockArraysEXT",
    "glLogicOp",
    "glMap1d",
    "glMap1f",
    "glMap2d",
    "glMap2f",
    "glMapBuffer",
    "glMapGrid1d",
    "glMapGrid1f",
    "glMapGrid2d",
    "glMapGrid2f",
    "glMaterialf",
    "glMaterialfv",
    "glMateriali",
    "glMaterialiv",
    "glMatrixMode",
    "glMultMatrixd",
    "glMultMatrixf",
    "glMultTransposeMatrixd",
    "glMultTransposeMatrixf",
    "glMultiDrawArrays",
    "glMultiDrawElements",
    "glMultiTexCoord1d",
    "glMultiTexCoord1dv",
    "glMultiTexCoord1f",
    "glMultiTexCoord1fv",
    "glMultiTexCoord1i",
    "glMultiTexCoord1iv",
    "glMultiTexCoord1s",
    "glMultiTexCoord1sv",
    "glMultiTexCoord2d",
    "glMultiTexCoord2dv",
    "glMultiTexCoord2f",
    "glMultiTexCoord2fv",
    "glMultiTexCoord2i",
    "glMultiTexCoord2iv",
    "glMultiTexCoord2s",
    "glMultiTexCoord2sv",
    "glMultiTexCoord3d",
    "glMultiTexCoord3dv",
    "glMultiTexCoord3f",
    "glMultiTexCoord3fv",
    "glMultiTexCoord3i",
    "glMultiTexCoord3iv",
    "glMultiTexCoord3s",
    "glMultiTexCoord3sv",
    "glMultiTexCoord4d",
    "glMultiTexCoord4dv",
    "glMultiTexCoord4f",
    "glMultiTexCoord4fv",
    "glMultiTexCoord4i",
    "glMultiTexCoord4iv",
    "glMultiTexCoord4s",
    "glMultiTexCoord4sv",
    "glNewList",
    "glNormal3b",
    "glNormal3bv",
    "glNormal3d",
    "glNormal3dv",
    "glNormal3f",
    "glNormal3fv",
    "glNormal3i",
    "glNormal3iv",
    "glNormal3s",
    "glNormal3sv",
    "glNormalPointer",
    "glNormalPointerEXT",
    "glOrtho",
    "glPassThrough",
    "glPixelMapfv",
    "glPixelMapuiv",
    "glPixelMapusv",
    "glPixelStoref",
    "glPixelStorei",
    "glPixelTransferf",
    "glPixelTransferi",
    "glPixelZoom",
    "glPointParameterf",
    "glPointParameterfv",
    "glPointParameteri",
    "glPointParameteriv",
    "glPointSize",
    "glPolygonMode",
    "glPolygonOffset",
    "glPolygonStipple",
    "glPopAttrib",
    "glPopClientAttrib",
    "glPopMatrix",
    "glPopName",
    "glPrioritizeTextures",
    "glPushAttrib",
    "glPushClientAttrib",
    "glPushMatrix",
    "glPushName",
    "glRasterPos2d",
    "glRasterPos2dv",
    "glRasterPos2f",
    "glRasterPos2fv",
    "glRasterPos2i",
    "glRasterPos2iv",
    "glRasterPos2s",
    "glRasterPos2sv",
    "glRasterPos3d",
    "glRasterPos3dv",
    "glRasterPos3f",
    "glRasterPos3fv",
    "glRasterPos3i",
    "glRasterPos3iv",
    "glRasterPos3s",
    "glRasterPos3sv",
    "glRasterPos4d",
    "glRasterPos4dv",
    "glRasterPos4f",
    "glRasterPos4fv",
    "glRasterPos4i",
    "glRasterPos4iv",
    "glRasterPos4s",
    "glRasterPos4sv",
    "glReadBuffer",
    "glReadPixels",
    "glRectd",
    "glRectdv",
    "glRectf",
    "glRectfv",
    "glRecti",
    "glRectiv",
    "glRects",
    "glRectsv",
    "glRenderMode",
    "glRenderbufferStorage",
    "glRenderbufferStorageMultisample",
    "glRotated",
    "glRotatef",
    "glSampleCoverage",
    "glScaled",
    "glScalef",
    "glScissor",
    "glSecondaryColor3b",
    "glSecondaryColor3bv",
    "glSecondaryColor3d",
    "glSecondaryColor3dv",
    "glSecondaryColor3f",
    "glSecondaryColor3fv",
    "glSecondaryColor3i",
    "glSecondaryColor3iv",
    "glSecondaryColor3s",
    "glSecondaryColor3sv",
    "glSecondaryColor3ub",
    "glSecondaryColor3ubv",
    "glSecondaryColor3ui",
    "glSecondaryColor3uiv",
    "glSecondaryColor3us",
    "glSecondaryColor3usv",
    "glSecondaryColorPointer",
    "glSelectBuffer",
    "glShadeModel",
    "glStencilFunc",
    "glStencilMask",
    "glStencilOp",
    "glTexCoord1d",
    "glTexCoord1dv",
    "glTexCoord1f",
    "glTexCoord1fv",
    "glTexCoord1i",
    "glTexCoord1iv",
    "glTexCoord1s",
    "glTexCoord1sv",
    "glTexCoord2d",
    "glTexCoord2dv",
    "glTexCoord2f",
    "glTexCoord2fv",
    "glTexCoord2i",
    "glTexCoord2iv",
    "glTexCoord2s",
    "glTexCoord2sv",
    "glTexCoord3d",
    "glTexCoord3dv",
    "glTexCoord3f",
    "glTexCoord3fv",
    "glTexCoord3i",
    "glTexCoord3iv",
    "glTexCoord3s",
    "glTexCoord3sv",
    "glTexCoord4d",
    "glTexCoord4dv",
    "glTexCoord4f",
    "glTexCoord4fv",
    "glTexCoord4i",
    "glTexCoord4iv",
    "glTexCoord4s",
    "glTexCoord4sv",
    "glTexCoordPointer",
    "glTexCoordPointerEXT",
    "glTexEnvf",
    "glTexEnvfv",
    "glTexEnvi",
    "glTexEnviv",
    "glTexGend",
    "glTexGendv",
    "glTexGenf",
    "glTexGenfv",
    "glTexGeni",
    "glTexGeniv",
    "glTexImage1D",
    "glTexImage2D",
    "glTexImage3D",
    "glTexParameterf",
    "glTexParameterfv",
    "glTexParameteri",
    "glTexParameteriv",
    "glTexSubImage1D",
    "glTexSubImage2D",
    "glTexSubImage3D",
    "glTranslated",
    "glTranslatef",
    "glUnlockArraysEXT",
    "glUnmapBuffer",
    "glVertex2d",
    "glVertex2dv",
    "glVertex2f",
    "glVertex2fv",
    "glVertex2i",
    "glVertex2iv",
    "glVertex2s",
    "glVertex2sv",
    "glVertex3d",
    "glVertex3dv",
    "glVertex3f",
    "glVertex3fv",
    "glVertex3i",
    "glVertex3iv",
    "glVertex3s",
    "glVertex3sv",
    "glVertex4d",
    "glVertex4dv",
    "glVertex4f",
    "glVertex4fv",
    "glVertex4i",
    "glVertex4iv",
    "glVertex4s",
    "glVertex4sv",
    "glVertexPointer",
    "glVertexPointerEXT",
    "glViewport",
    "glWindowPos2d",
    "glWindowPos2dv",
    "glWindowPos2f",
    "glWindowPos2fv",
    "glWindowPos2i",
    "glWindowPos2iv",
    "glWindowPos2s",
    "glWindowPos2sv",
    "glWindowPos3d",
    "glWindowPos3dv",
    "glWindowPos3f",
    "glWindowPos3fv",
    "glWindowPos3i",
    "glWindowPos3iv",
    "glWindowPos3s",
    "glWindowPos3sv",
];
