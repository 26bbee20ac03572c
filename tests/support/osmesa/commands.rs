// Generated from the Khronos registry by generate_commands.py. Do not edit.
//! The signature of every GL command, without the prefix `gl`.

/// Invokes the macro `$then` with the commands of OpenGL 1.5 and the supported extensions.
#[macro_export]
macro_rules! gl_commands {
    ($then:ident $($before:tt)*) => {
        $then! {
            $($before)*
            Accum(op: u32, value: f32);
            ActiveTexture(texture: u32);
            ActiveTextureARB(texture: u32);
            AlphaFunc(func: u32, reference: f32);
            AreTexturesResident(n: i32, textures: *const u32, residences: *mut u8) -> u8;
            AreTexturesResidentEXT(n: i32, textures: *const u32, residences: *mut u8) -> u8;
            ArrayElement(i: i32);
            ArrayElementEXT(i: i32);
            Begin(mode: u32);
            BeginQuery(target: u32, id: u32);
            BeginQueryARB(target: u32, id: u32);
            BindBuffer(target: u32, buffer: u32);
            BindBufferARB(target: u32, buffer: u32);
            BindFramebuffer(target: u32, framebuffer: u32);
            BindFramebufferEXT(target: u32, framebuffer: u32);
            BindRenderbuffer(target: u32, renderbuffer: u32);
            BindRenderbufferEXT(target: u32, renderbuffer: u32);
            BindTexture(target: u32, texture: u32);
            BindTextureEXT(target: u32, texture: u32);
            Bitmap(width: i32, height: i32, xorig: f32, yorig: f32, xmove: f32, ymove: f32, bitmap: *const u8);
            BlendColor(red: f32, green: f32, blue: f32, alpha: f32);
            BlendColorEXT(red: f32, green: f32, blue: f32, alpha: f32);
            BlendEquation(mode: u32);
            BlendEquationEXT(mode: u32);
            BlendEquationSeparate(modeRGB: u32, modeAlpha: u32);
            BlendEquationSeparateEXT(modeRGB: u32, modeAlpha: u32);
            BlendFunc(sfactor: u32, dfactor: u32);
            BlendFuncSeparate(sfactorRGB: u32, dfactorRGB: u32, sfactorAlpha: u32, dfactorAlpha: u32);
            BlendFuncSeparateEXT(sfactorRGB: u32, dfactorRGB: u32, sfactorAlpha: u32, dfactorAlpha: u32);
            BlitFramebuffer(srcX0: i32, srcY0: i32, srcX1: i32, srcY1: i32, dstX0: i32, dstY0: i32, dstX1: i32, dstY1: i32, mask: u32, filter: u32);
            BlitFramebufferEXT(srcX0: i32, srcY0: i32, srcX1: i32, srcY1: i32, dstX0: i32, dstY0: i32, dstX1: i32, dstY1: i32, mask: u32, filter: u32);
            BufferData(target: u32, size: isize, data: *const c_void, usage: u32);
            BufferDataARB(target: u32, size: isize, data: *const c_void, usage: u32);
            BufferSubData(target: u32, offset: isize, size: isize, data: *const c_void);
            BufferSubDataARB(target: u32, offset: isize, size: isize, data: *const c_void);
            CallList(list: u32);
            CallLists(n: i32, kind: u32, lists: *const c_void);
            CheckFramebufferStatus(target: u32) -> u32;
            CheckFramebufferStatusEXT(target: u32) -> u32;
            Clear(mask: u32);
            ClearAccum(red: f32, green: f32, blue: f32, alpha: f32);
            ClearColor(red: f32, green: f32, blue: f32, alpha: f32);
            ClearDepth(depth: f64);
            ClearIndex(c: f32);
            ClearStencil(s: i32);
            ClientActiveTexture(texture: u32);
            ClientActiveTextureARB(texture: u32);
            ClipControl(origin: u32, depth: u32);
            ClipPlane(plane: u32, equation: *const f64);
            Color3b(red: i8, green: i8, blue: i8);
            Color3bv(v: *const i8);
            Color3d(red: f64, green: f64, blue: f64);
            Color3dv(v: *const f64);
            Color3f(red: f32, green: f32, blue: f32);
            Color3fv(v: *const f32);
            Color3i(red: i32, green: i32, blue: i32);
            Color3iv(v: *const i32);
            Color3s(red: i16, green: i16, blue: i16);
            Color3sv(v: *const i16);
            Color3ub(red: u8, green: u8, blue: u8);
            Color3ubv(v: *const u8);
            Color3ui(red: u32, green: u32, blue: u32);
            Color3uiv(v: *const u32);
            Color3us(red: u16, green: u16, blue: u16);
            Color3usv(v: *const u16);
            Color4b(red: i8, green: i8, blue: i8, alpha: i8);
            Color4bv(v: *const i8);
            Color4d(red: f64, green: f64, blue: f64, alpha: f64);
            Color4dv(v: *const f64);
            Color4f(red: f32, green: f32, blue: f32, alpha: f32);
            Color4fv(v: *const f32);
            Color4i(red: i32, green: i32, blue: i32, alpha: i32);
            Color4iv(v: *const i32);
            Color4s(red: i16, green: i16, blue: i16, alpha: i16);
            Color4sv(v: *const i16);
            Color4ub(red: u8, green: u8, blue: u8, alpha: u8);
            Color4ubv(v: *const u8);
            Color4ui(red: u32, green: u32, blue: u32, alpha: u32);
            Color4uiv(v: *const u32);
            Color4us(red: u16, green: u16, blue: u16, alpha: u16);
            Color4usv(v: *const u16);
            ColorMask(red: u8, green: u8, blue: u8, alpha: u8);
            ColorMaterial(face: u32, mode: u32);
            ColorPointer(size: i32, kind: u32, stride: i32, pointer: *const c_void);
            ColorPointerEXT(size: i32, kind: u32, stride: i32, count: i32, pointer: *const c_void);
            CompressedTexImage1D(target: u32, level: i32, internalformat: u32, width: i32, border: i32, imageSize: i32, data: *const c_void);
            CompressedTexImage1DARB(target: u32, level: i32, internalformat: u32, width: i32, border: i32, imageSize: i32, data: *const c_void);
            CompressedTexImage2D(target: u32, level: i32, internalformat: u32, width: i32, height: i32, border: i32, imageSize: i32, data: *const c_void);
            CompressedTexImage2DARB(target: u32, level: i32, internalformat: u32, width: i32, height: i32, border: i32, imageSize: i32, data: *const c_void);
            CompressedTexImage3D(target: u32, level: i32, internalformat: u32, width: i32, height: i32, depth: i32, border: i32, imageSize: i32, data: *const c_void);
            CompressedTexImage3DARB(target: u32, level: i32, internalformat: u32, width: i32, height: i32, depth: i32, border: i32, imageSize: i32, data: *const c_void);
            CompressedTexSubImage1D(target: u32, level: i32, xoffset: i32, width: i32, format: u32, imageSize: i32, data: *const c_void);
            CompressedTexSubImage1DARB(target: u32, level: i32, xoffset: i32, width: i32, format: u32, imageSize: i32, data: *const c_void);
            CompressedTexSubImage2D(target: u32, level: i32, xoffset: i32, yoffset: i32, width: i32, height: i32, format: u32, imageSize: i32, data: *const c_void);
            CompressedTexSubImage2DARB(target: u32, level: i32, xoffset: i32, yoffset: i32, width: i32, height: i32, format: u32, imageSize: i32, data: *const c_void);
            CompressedTexSubImage3D(target: u32, level: i32, xoffset: i32, yoffset: i32, zoffset: i32, width: i32, height: i32, depth: i32, format: u32, imageSize: i32, data: *const c_void);
            CompressedTexSubImage3DARB(target: u32, level: i32, xoffset: i32, yoffset: i32, zoffset: i32, width: i32, height: i32, depth: i32, format: u32, imageSize: i32, data: *const c_void);
            CopyPixels(x: i32, y: i32, width: i32, height: i32, kind: u32);
            CopyTexImage1D(target: u32, level: i32, internalformat: u32, x: i32, y: i32, width: i32, border: i32);
            CopyTexImage2D(target: u32, level: i32, internalformat: u32, x: i32, y: i32, width: i32, height: i32, border: i32);
            CopyTexSubImage1D(target: u32, level: i32, xoffset: i32, x: i32, y: i32, width: i32);
            CopyTexSubImage2D(target: u32, level: i32, xoffset: i32, yoffset: i32, x: i32, y: i32, width: i32, height: i32);
            CopyTexSubImage3D(target: u32, level: i32, xoffset: i32, yoffset: i32, zoffset: i32, x: i32, y: i32, width: i32, height: i32);
            CullFace(mode: u32);
            DeleteBuffers(n: i32, buffers: *const u32);
            DeleteBuffersARB(n: i32, buffers: *const u32);
            DeleteFramebuffers(n: i32, framebuffers: *const u32);
            DeleteFramebuffersEXT(n: i32, framebuffers: *const u32);
            DeleteLists(list: u32, range: i32);
            DeleteQueries(n: i32, ids: *const u32);
            DeleteQueriesARB(n: i32, ids: *const u32);
            DeleteRenderbuffers(n: i32, renderbuffers: *const u32);
            DeleteRenderbuffersEXT(n: i32, renderbuffers: *const u32);
            DeleteTextures(n: i32, textures: *const u32);
            DeleteTexturesEXT(n: i32, textures: *const u32);
            DepthFunc(func: u32);
            DepthMask(flag: u8);
            DepthRange(n: f64, f: f64);
            Disable(cap: u32);
            DisableClientState(array: u32);
            DrawArrays(mode: u32, first: i32, count: i32);
            DrawArraysEXT(mode: u32, first: i32, count: i32);
            DrawBuffer(buf: u32);
            DrawElements(mode: u32, count: i32, kind: u32, indices: *const c_void);
            DrawPixels(width: i32, height: i32, format: u32, kind: u32, pixels: *const c_void);
            DrawRangeElements(mode: u32, start: u32, end: u32, count: i32, kind: u32, indices: *const c_void);
            DrawRangeElementsEXT(mode: u32, start: u32, end: u32, count: i32, kind: u32, indices: *const c_void);
            EdgeFlag(flag: u8);
            EdgeFlagPointer(stride: i32, pointer: *const c_void);
            EdgeFlagPointerEXT(stride: i32, count: i32, pointer: *const u8);
            EdgeFlagv(flag: *const u8);
            Enable(cap: u32);
            EnableClientState(array: u32);
            End();
            EndList();
            EndQuery(target: u32);
            EndQueryARB(target: u32);
            EvalCoord1d(u: f64);
            EvalCoord1dv(u: *const f64);
            EvalCoord1f(u: f32);
            EvalCoord1fv(u: *const f32);
            EvalCoord2d(u: f64, v: f64);
            EvalCoord2dv(u: *const f64);
            EvalCoord2f(u: f32, v: f32);
            EvalCoord2fv(u: *const f32);
            EvalMesh1(mode: u32, i1: i32, i2: i32);
            EvalMesh2(mode: u32, i1: i32, i2: i32, j1: i32, j2: i32);
            EvalPoint1(i: i32);
            EvalPoint2(i: i32, j: i32);
            FeedbackBuffer(size: i32, kind: u32, buffer: *mut f32);
            Finish();
            Flush();
            FogCoordPointer(kind: u32, stride: i32, pointer: *const c_void);
            FogCoordPointerEXT(kind: u32, stride: i32, pointer: *const c_void);
            FogCoordd(coord: f64);
            FogCoorddEXT(coord: f64);
            FogCoorddv(coord: *const f64);
            FogCoorddvEXT(coord: *const f64);
            FogCoordf(coord: f32);
            FogCoordfEXT(coord: f32);
            FogCoordfv(coord: *const f32);
            FogCoordfvEXT(coord: *const f32);
            Fogf(pname: u32, param: f32);
            Fogfv(pname: u32, params: *const f32);
            Fogi(pname: u32, param: i32);
            Fogiv(pname: u32, params: *const i32);
            FramebufferRenderbuffer(target: u32, attachment: u32, renderbuffertarget: u32, renderbuffer: u32);
            FramebufferRenderbufferEXT(target: u32, attachment: u32, renderbuffertarget: u32, renderbuffer: u32);
            FramebufferTexture1D(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32);
            FramebufferTexture1DEXT(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32);
            FramebufferTexture2D(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32);
            FramebufferTexture2DEXT(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32);
            FramebufferTexture3D(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32, zoffset: i32);
            FramebufferTexture3DEXT(target: u32, attachment: u32, textarget: u32, texture: u32, level: i32, zoffset: i32);
            FramebufferTextureLayer(target: u32, attachment: u32, texture: u32, level: i32, layer: i32);
            FrontFace(mode: u32);
            Frustum(left: f64, right: f64, bottom: f64, top: f64, zNear: f64, zFar: f64);
            GenBuffers(n: i32, buffers: *mut u32);
            GenBuffersARB(n: i32, buffers: *mut u32);
            GenFramebuffers(n: i32, framebuffers: *mut u32);
            GenFramebuffersEXT(n: i32, framebuffers: *mut u32);
            GenLists(range: i32) -> u32;
            GenQueries(n: i32, ids: *mut u32);
            GenQueriesARB(n: i32, ids: *mut u32);
            GenRenderbuffers(n: i32, renderbuffers: *mut u32);
            GenRenderbuffersEXT(n: i32, renderbuffers: *mut u32);
            GenTextures(n: i32, textures: *mut u32);
            GenTexturesEXT(n: i32, textures: *mut u32);
            GenerateMipmap(target: u32);
            GenerateMipmapEXT(target: u32);
            GetBooleanv(pname: u32, data: *mut u8);
            GetBufferParameteriv(target: u32, pname: u32, params: *mut i32);
            GetBufferParameterivARB(target: u32, pname: u32, params: *mut i32);
            GetBufferPointerv(target: u32, pname: u32, params: *mut *mut c_void);
            GetBufferPointervARB(target: u32, pname: u32, params: *mut *mut c_void);
            GetBufferSubData(target: u32, offset: isize, size: isize, data: *mut c_void);
            GetBufferSubDataARB(target: u32, offset: isize, size: isize, data: *mut c_void);
            GetClipPlane(plane: u32, equation: *mut f64);
            GetCompressedTexImage(target: u32, level: i32, img: *mut c_void);
            GetCompressedTexImageARB(target: u32, level: i32, img: *mut c_void);
            GetDoublev(pname: u32, data: *mut f64);
            GetError() -> u32;
            GetFloatv(pname: u32, data: *mut f32);
            GetFramebufferAttachmentParameteriv(target: u32, attachment: u32, pname: u32, params: *mut i32);
            GetFramebufferAttachmentParameterivEXT(target: u32, attachment: u32, pname: u32, params: *mut i32);
            GetIntegerv(pname: u32, data: *mut i32);
            GetLightfv(light: u32, pname: u32, params: *mut f32);
            GetLightiv(light: u32, pname: u32, params: *mut i32);
            GetMapdv(target: u32, query: u32, v: *mut f64);
            GetMapfv(target: u32, query: u32, v: *mut f32);
            GetMapiv(target: u32, query: u32, v: *mut i32);
            GetMaterialfv(face: u32, pname: u32, params: *mut f32);
            GetMaterialiv(face: u32, pname: u32, params: *mut i32);
            GetPixelMapfv(map: u32, values: *mut f32);
            GetPixelMapuiv(map: u32, values: *mut u32);
            GetPixelMapusv(map: u32, values: *mut u16);
            GetPointerv(pname: u32, params: *mut *mut c_void);
            GetPointervEXT(pname: u32, params: *mut *mut c_void);
            GetPolygonStipple(mask: *mut u8);
            GetQueryObjectiv(id: u32, pname: u32, params: *mut i32);
            GetQueryObjectivARB(id: u32, pname: u32, params: *mut i32);
            GetQueryObjectuiv(id: u32, pname: u32, params: *mut u32);
            GetQueryObjectuivARB(id: u32, pname: u32, params: *mut u32);
            GetQueryiv(target: u32, pname: u32, params: *mut i32);
            GetQueryivARB(target: u32, pname: u32, params: *mut i32);
            GetRenderbufferParameteriv(target: u32, pname: u32, params: *mut i32);
            GetRenderbufferParameterivEXT(target: u32, pname: u32, params: *mut i32);
            GetString(name: u32) -> *const u8;
            GetTexEnvfv(target: u32, pname: u32, params: *mut f32);
            GetTexEnviv(target: u32, pname: u32, params: *mut i32);
            GetTexGendv(coord: u32, pname: u32, params: *mut f64);
            GetTexGenfv(coord: u32, pname: u32, params: *mut f32);
            GetTexGeniv(coord: u32, pname: u32, params: *mut i32);
            GetTexImage(target: u32, level: i32, format: u32, kind: u32, pixels: *mut c_void);
            GetTexLevelParameterfv(target: u32, level: i32, pname: u32, params: *mut f32);
            GetTexLevelParameteriv(target: u32, level: i32, pname: u32, params: *mut i32);
            GetTexParameterfv(target: u32, pname: u32, params: *mut f32);
            GetTexParameteriv(target: u32, pname: u32, params: *mut i32);
            Hint(target: u32, mode: u32);
            IndexMask(mask: u32);
            IndexPointer(kind: u32, stride: i32, pointer: *const c_void);
            IndexPointerEXT(kind: u32, stride: i32, count: i32, pointer: *const c_void);
            Indexd(c: f64);
            Indexdv(c: *const f64);
            Indexf(c: f32);
            Indexfv(c: *const f32);
            Indexi(c: i32);
            Indexiv(c: *const i32);
            Indexs(c: i16);
            Indexsv(c: *const i16);
            Indexub(c: u8);
            Indexubv(c: *const u8);
            InitNames();
            InterleavedArrays(format: u32, stride: i32, pointer: *const c_void);
            IsBuffer(buffer: u32) -> u8;
            IsBufferARB(buffer: u32) -> u8;
            IsEnabled(cap: u32) -> u8;
            IsFramebuffer(framebuffer: u32) -> u8;
            IsFramebufferEXT(framebuffer: u32) -> u8;
            IsList(list: u32) -> u8;
            IsQuery(id: u32) -> u8;
            IsQueryARB(id: u32) -> u8;
            IsRenderbuffer(renderbuffer: u32) -> u8;
            IsRenderbufferEXT(renderbuffer: u32) -> u8;
            IsTexture(texture: u32) -> u8;
            IsTextureEXT(texture: u32) -> u8;
            LightModelf(pname: u32, param: f32);
            LightModelfv(pname: u32, params: *const f32);
            LightModeli(pname: u32, param: i32);
            LightModeliv(pname: u32, params: *const i32);
            Lightf(light: u32, pname: u32, param: f32);
            Lightfv(light: u32, pname: u32, params: *const f32);
            Lighti(light: u32, pname: u32, param: i32);
            Lightiv(light: u32, pname: u32, params: *const i32);
            LineStipple(factor: i32, pattern: u16);
            LineWidth(width: f32);
            ListBase(base: u32);
            LoadIdentity();
            LoadMatrixd(m: *const f64);
            LoadMatrixf(m: *const f32);
            LoadName(name: u32);
            LoadTransposeMatrixd(m: *const f64);
            LoadTransposeMatrixdARB(m: *const f64);
            LoadTransposeMatrixf(m: *const f32);
            LoadTransposeMatrixfARB(m: *const f32);
            LockArraysEXT(first: i32, count: i32);
            LogicOp(opcode: u32);
            Map1d(target: u32, u1: f64, u2: f64, stride: i32, order: i32, points: *const f64);
            Map1f(target: u32, u1: f32, u2: f32, stride: i32, order: i32, points: *const f32);
            Map2d(target: u32, u1: f64, u2: f64, ustride: i32, uorder: i32, v1: f64, v2: f64, vstride: i32, vorder: i32, points: *const f64);
            Map2f(target: u32, u1: f32, u2: f32, ustride: i32, uorder: i32, v1: f32, v2: f32, vstride: i32, vorder: i32, points: *const f32);
            MapBuffer(target: u32, access: u32) -> *mut c_void;
            MapBufferARB(target: u32, access: u32) -> *mut c_void;
            MapGrid1d(un: i32, u1: f64, u2: f64);
            MapGrid1f(un: i32, u1: f32, u2: f32);
            MapGrid2d(un: i32, u1: f64, u2: f64, vn: i32, v1: f64, v2: f64);
            MapGrid2f(un: i32, u1: f32, u2: f32, vn: i32, v1: f32, v2: f32);
            Materialf(face: u32, pname: u32, param: f32);
            Materialfv(face: u32, pname: u32, params: *const f32);
            Materiali(face: u32, pname: u32, param: i32);
            Materialiv(face: u32, pname: u32, params: *const i32);
            MatrixMode(mode: u32);
            MultMatrixd(m: *const f64);
            MultMatrixf(m: *const f32);
            MultTransposeMatrixd(m: *const f64);
            MultTransposeMatrixdARB(m: *const f64);
            MultTransposeMatrixf(m: *const f32);
            MultTransposeMatrixfARB(m: *const f32);
            MultiDrawArrays(mode: u32, first: *const i32, count: *const i32, drawcount: i32);
            MultiDrawArraysEXT(mode: u32, first: *const i32, count: *const i32, drawcount: i32);
            MultiDrawElements(mode: u32, count: *const i32, kind: u32, indices: *const *const c_void, drawcount: i32);
            MultiDrawElementsEXT(mode: u32, count: *const i32, kind: u32, indices: *const *const c_void, drawcount: i32);
            MultiTexCoord1d(target: u32, s: f64);
            MultiTexCoord1dARB(target: u32, s: f64);
            MultiTexCoord1dv(target: u32, v: *const f64);
            MultiTexCoord1dvARB(target: u32, v: *const f64);
            MultiTexCoord1f(target: u32, s: f32);
            MultiTexCoord1fARB(target: u32, s: f32);
            MultiTexCoord1fv(target: u32, v: *const f32);
            MultiTexCoord1fvARB(target: u32, v: *const f32);
            MultiTexCoord1i(target: u32, s: i32);
            MultiTexCoord1iARB(target: u32, s: i32);
            MultiTexCoord1iv(target: u32, v: *const i32);
            MultiTexCoord1ivARB(target: u32, v: *const i32);
            MultiTexCoord1s(target: u32, s: i16);
            MultiTexCoord1sARB(target: u32, s: i16);
            MultiTexCoord1sv(target: u32, v: *const i16);
            MultiTexCoord1svARB(target: u32, v: *const i16);
            MultiTexCoord2d(target: u32, s: f64, t: f64);
            MultiTexCoord2dARB(target: u32, s: f64, t: f64);
            MultiTexCoord2dv(target: u32, v: *const f64);
            MultiTexCoord2dvARB(target: u32, v: *const f64);
            MultiTexCoord2f(target: u32, s: f32, t: f32);
            MultiTexCoord2fARB(target: u32, s: f32, t: f32);
            MultiTexCoord2fv(target: u32, v: *const f32);
            MultiTexCoord2fvARB(target: u32, v: *const f32);
            MultiTexCoord2i(target: u32, s: i32, t: i32);
            MultiTexCoord2iARB(target: u32, s: i32, t: i32);
            MultiTexCoord2iv(target: u32, v: *const i32);
            MultiTexCoord2ivARB(target: u32, v: *const i32);
            MultiTexCoord2s(target: u32, s: i16, t: i16);
            MultiTexCoord2sARB(target: u32, s: i16, t: i16);
            MultiTexCoord2sv(target: u32, v: *const i16);
            MultiTexCoord2svARB(target: u32, v: *const i16);
            MultiTexCoord3d(target: u32, s: f64, t: f64, r: f64);
            MultiTexCoord3dARB(target: u32, s: f64, t: f64, r: f64);
            MultiTexCoord3dv(target: u32, v: *const f64);
            MultiTexCoord3dvARB(target: u32, v: *const f64);
            MultiTexCoord3f(target: u32, s: f32, t: f32, r: f32);
            MultiTexCoord3fARB(target: u32, s: f32, t: f32, r: f32);
            MultiTexCoord3fv(target: u32, v: *const f32);
            MultiTexCoord3fvARB(target: u32, v: *const f32);
            MultiTexCoord3i(target: u32, s: i32, t: i32, r: i32);
            MultiTexCoord3iARB(target: u32, s: i32, t: i32, r: i32);
            MultiTexCoord3iv(target: u32, v: *const i32);
            MultiTexCoord3ivARB(target: u32, v: *const i32);
            MultiTexCoord3s(target: u32, s: i16, t: i16, r: i16);
            MultiTexCoord3sARB(target: u32, s: i16, t: i16, r: i16);
            MultiTexCoord3sv(target: u32, v: *const i16);
            MultiTexCoord3svARB(target: u32, v: *const i16);
            MultiTexCoord4d(target: u32, s: f64, t: f64, r: f64, q: f64);
            MultiTexCoord4dARB(target: u32, s: f64, t: f64, r: f64, q: f64);
            MultiTexCoord4dv(target: u32, v: *const f64);
            MultiTexCoord4dvARB(target: u32, v: *const f64);
            MultiTexCoord4f(target: u32, s: f32, t: f32, r: f32, q: f32);
            MultiTexCoord4fARB(target: u32, s: f32, t: f32, r: f32, q: f32);
            MultiTexCoord4fv(target: u32, v: *const f32);
            MultiTexCoord4fvARB(target: u32, v: *const f32);
            MultiTexCoord4i(target: u32, s: i32, t: i32, r: i32, q: i32);
            MultiTexCoord4iARB(target: u32, s: i32, t: i32, r: i32, q: i32);
            MultiTexCoord4iv(target: u32, v: *const i32);
            MultiTexCoord4ivARB(target: u32, v: *const i32);
            MultiTexCoord4s(target: u32, s: i16, t: i16, r: i16, q: i16);
            MultiTexCoord4sARB(target: u32, s: i16, t: i16, r: i16, q: i16);
            MultiTexCoord4sv(target: u32, v: *const i16);
            MultiTexCoord4svARB(target: u32, v: *const i16);
            NewList(list: u32, mode: u32);
            Normal3b(nx: i8, ny: i8, nz: i8);
            Normal3bv(v: *const i8);
            Normal3d(nx: f64, ny: f64, nz: f64);
            Normal3dv(v: *const f64);
            Normal3f(nx: f32, ny: f32, nz: f32);
            Normal3fv(v: *const f32);
            Normal3i(nx: i32, ny: i32, nz: i32);
            Normal3iv(v: *const i32);
            Normal3s(nx: i16, ny: i16, nz: i16);
            Normal3sv(v: *const i16);
            NormalPointer(kind: u32, stride: i32, pointer: *const c_void);
            NormalPointerEXT(kind: u32, stride: i32, count: i32, pointer: *const c_void);
            Ortho(left: f64, right: f64, bottom: f64, top: f64, zNear: f64, zFar: f64);
            PassThrough(token: f32);
            PixelMapfv(map: u32, mapsize: i32, values: *const f32);
            PixelMapuiv(map: u32, mapsize: i32, values: *const u32);
            PixelMapusv(map: u32, mapsize: i32, values: *const u16);
            PixelStoref(pname: u32, param: f32);
            PixelStorei(pname: u32, param: i32);
            PixelTransferf(pname: u32, param: f32);
            PixelTransferi(pname: u32, param: i32);
            PixelZoom(xfactor: f32, yfactor: f32);
            PointParameterf(pname: u32, param: f32);
            PointParameterfARB(pname: u32, param: f32);
            PointParameterfv(pname: u32, params: *const f32);
            PointParameterfvARB(pname: u32, params: *const f32);
            PointParameteri(pname: u32, param: i32);
            PointParameteriv(pname: u32, params: *const i32);
            PointSize(size: f32);
            PolygonMode(face: u32, mode: u32);
            PolygonOffset(factor: f32, units: f32);
            PolygonStipple(mask: *const u8);
            PopAttrib();
            PopClientAttrib();
            PopMatrix();
            PopName();
            PrioritizeTextures(n: i32, textures: *const u32, priorities: *const f32);
            PrioritizeTexturesEXT(n: i32, textures: *const u32, priorities: *const f32);
            PushAttrib(mask: u32);
            PushClientAttrib(mask: u32);
            PushMatrix();
            PushName(name: u32);
            RasterPos2d(x: f64, y: f64);
            RasterPos2dv(v: *const f64);
            RasterPos2f(x: f32, y: f32);
            RasterPos2fv(v: *const f32);
            RasterPos2i(x: i32, y: i32);
            RasterPos2iv(v: *const i32);
            RasterPos2s(x: i16, y: i16);
            RasterPos2sv(v: *const i16);
            RasterPos3d(x: f64, y: f64, z: f64);
            RasterPos3dv(v: *const f64);
            RasterPos3f(x: f32, y: f32, z: f32);
            RasterPos3fv(v: *const f32);
            RasterPos3i(x: i32, y: i32, z: i32);
            RasterPos3iv(v: *const i32);
            RasterPos3s(x: i16, y: i16, z: i16);
            RasterPos3sv(v: *const i16);
            RasterPos4d(x: f64, y: f64, z: f64, w: f64);
            RasterPos4dv(v: *const f64);
            RasterPos4f(x: f32, y: f32, z: f32, w: f32);
            RasterPos4fv(v: *const f32);
            RasterPos4i(x: i32, y: i32, z: i32, w: i32);
            RasterPos4iv(v: *const i32);
            RasterPos4s(x: i16, y: i16, z: i16, w: i16);
            RasterPos4sv(v: *const i16);
            ReadBuffer(src: u32);
            ReadPixels(x: i32, y: i32, width: i32, height: i32, format: u32, kind: u32, pixels: *mut c_void);
            Rectd(x1: f64, y1: f64, x2: f64, y2: f64);
            Rectdv(v1: *const f64, v2: *const f64);
            Rectf(x1: f32, y1: f32, x2: f32, y2: f32);
            Rectfv(v1: *const f32, v2: *const f32);
            Recti(x1: i32, y1: i32, x2: i32, y2: i32);
            Rectiv(v1: *const i32, v2: *const i32);
            Rects(x1: i16, y1: i16, x2: i16, y2: i16);
            Rectsv(v1: *const i16, v2: *const i16);
            RenderMode(mode: u32) -> i32;
            RenderbufferStorage(target: u32, internalformat: u32, width: i32, height: i32);
            RenderbufferStorageEXT(target: u32, internalformat: u32, width: i32, height: i32);
            RenderbufferStorageMultisample(target: u32, samples: i32, internalformat: u32, width: i32, height: i32);
            RenderbufferStorageMultisampleEXT(target: u32, samples: i32, internalformat: u32, width: i32, height: i32);
            Rotated(angle: f64, x: f64, y: f64, z: f64);
            Rotatef(angle: f32, x: f32, y: f32, z: f32);
            SampleCoverage(value: f32, invert: u8);
            SampleCoverageARB(value: f32, invert: u8);
            Scaled(x: f64, y: f64, z: f64);
            Scalef(x: f32, y: f32, z: f32);
            Scissor(x: i32, y: i32, width: i32, height: i32);
            SecondaryColor3b(red: i8, green: i8, blue: i8);
            SecondaryColor3bEXT(red: i8, green: i8, blue: i8);
            SecondaryColor3bv(v: *const i8);
            SecondaryColor3bvEXT(v: *const i8);
            SecondaryColor3d(red: f64, green: f64, blue: f64);
            SecondaryColor3dEXT(red: f64, green: f64, blue: f64);
            SecondaryColor3dv(v: *const f64);
            SecondaryColor3dvEXT(v: *const f64);
            SecondaryColor3f(red: f32, green: f32, blue: f32);
            SecondaryColor3fEXT(red: f32, green: f32, blue: f32);
            SecondaryColor3fv(v: *const f32);
            SecondaryColor3fvEXT(v: *const f32);
            SecondaryColor3i(red: i32, green: i32, blue: i32);
            SecondaryColor3iEXT(red: i32, green: i32, blue: i32);
            SecondaryColor3iv(v: *const i32);
            SecondaryColor3ivEXT(v: *const i32);
            SecondaryColor3s(red: i16, green: i16, blue: i16);
            SecondaryColor3sEXT(red: i16, green: i16, blue: i16);
            SecondaryColor3sv(v: *const i16);
            SecondaryColor3svEXT(v: *const i16);
            SecondaryColor3ub(red: u8, green: u8, blue: u8);
            SecondaryColor3ubEXT(red: u8, green: u8, blue: u8);
            SecondaryColor3ubv(v: *const u8);
            SecondaryColor3ubvEXT(v: *const u8);
            SecondaryColor3ui(red: u32, green: u32, blue: u32);
            SecondaryColor3uiEXT(red: u32, green: u32, blue: u32);
            SecondaryColor3uiv(v: *const u32);
            SecondaryColor3uivEXT(v: *const u32);
            SecondaryColor3us(red: u16, green: u16, blue: u16);
            SecondaryColor3usEXT(red: u16, green: u16, blue: u16);
            SecondaryColor3usv(v: *const u16);
            SecondaryColor3usvEXT(v: *const u16);
            SecondaryColorPointer(size: i32, kind: u32, stride: i32, pointer: *const c_void);
            SecondaryColorPointerEXT(size: i32, kind: u32, stride: i32, pointer: *const c_void);
            SelectBuffer(size: i32, buffer: *mut u32);
            ShadeModel(mode: u32);
            StencilFunc(func: u32, reference: i32, mask: u32);
            StencilMask(mask: u32);
            StencilOp(fail: u32, zfail: u32, zpass: u32);
            TexCoord1d(s: f64);
            TexCoord1dv(v: *const f64);
            TexCoord1f(s: f32);
            TexCoord1fv(v: *const f32);
            TexCoord1i(s: i32);
            TexCoord1iv(v: *const i32);
            TexCoord1s(s: i16);
            TexCoord1sv(v: *const i16);
            TexCoord2d(s: f64, t: f64);
            TexCoord2dv(v: *const f64);
            TexCoord2f(s: f32, t: f32);
            TexCoord2fv(v: *const f32);
            TexCoord2i(s: i32, t: i32);
            TexCoord2iv(v: *const i32);
            TexCoord2s(s: i16, t: i16);
            TexCoord2sv(v: *const i16);
            TexCoord3d(s: f64, t: f64, r: f64);
            TexCoord3dv(v: *const f64);
            TexCoord3f(s: f32, t: f32, r: f32);
            TexCoord3fv(v: *const f32);
            TexCoord3i(s: i32, t: i32, r: i32);
            TexCoord3iv(v: *const i32);
            TexCoord3s(s: i16, t: i16, r: i16);
            TexCoord3sv(v: *const i16);
            TexCoord4d(s: f64, t: f64, r: f64, q: f64);
            TexCoord4dv(v: *const f64);
            TexCoord4f(s: f32, t: f32, r: f32, q: f32);
            TexCoord4fv(v: *const f32);
            TexCoord4i(s: i32, t: i32, r: i32, q: i32);
            TexCoord4iv(v: *const i32);
            TexCoord4s(s: i16, t: i16, r: i16, q: i16);
            TexCoord4sv(v: *const i16);
            TexCoordPointer(size: i32, kind: u32, stride: i32, pointer: *const c_void);
            TexCoordPointerEXT(size: i32, kind: u32, stride: i32, count: i32, pointer: *const c_void);
            TexEnvf(target: u32, pname: u32, param: f32);
            TexEnvfv(target: u32, pname: u32, params: *const f32);
            TexEnvi(target: u32, pname: u32, param: i32);
            TexEnviv(target: u32, pname: u32, params: *const i32);
            TexGend(coord: u32, pname: u32, param: f64);
            TexGendv(coord: u32, pname: u32, params: *const f64);
            TexGenf(coord: u32, pname: u32, param: f32);
            TexGenfv(coord: u32, pname: u32, params: *const f32);
            TexGeni(coord: u32, pname: u32, param: i32);
            TexGeniv(coord: u32, pname: u32, params: *const i32);
            TexImage1D(target: u32, level: i32, internalformat: i32, width: i32, border: i32, format: u32, kind: u32, pixels: *const c_void);
            TexImage2D(target: u32, level: i32, internalformat: i32, width: i32, height: i32, border: i32, format: u32, kind: u32, pixels: *const c_void);
            TexImage3D(target: u32, level: i32, internalformat: i32, width: i32, height: i32, depth: i32, border: i32, format: u32, kind: u32, pixels: *const c_void);
            TexImage3DEXT(target: u32, level: i32, internalformat: i32, width: i32, height: i32, depth: i32, border: i32, format: u32, kind: u32, pixels: *const c_void);
            TexParameterf(target: u32, pname: u32, param: f32);
            TexParameterfv(target: u32, pname: u32, params: *const f32);
            TexParameteri(target: u32, pname: u32, param: i32);
            TexParameteriv(target: u32, pname: u32, params: *const i32);
            TexSubImage1D(target: u32, level: i32, xoffset: i32, width: i32, format: u32, kind: u32, pixels: *const c_void);
            TexSubImage2D(target: u32, level: i32, xoffset: i32, yoffset: i32, width: i32, height: i32, format: u32, kind: u32, pixels: *const c_void);
            TexSubImage3D(target: u32, level: i32, xoffset: i32, yoffset: i32, zoffset: i32, width: i32, height: i32, depth: i32, format: u32, kind: u32, pixels: *const c_void);
            TexSubImage3DEXT(target: u32, level: i32, xoffset: i32, yoffset: i32, zoffset: i32, width: i32, height: i32, depth: i32, format: u32, kind: u32, pixels: *const c_void);
            Translated(x: f64, y: f64, z: f64);
            Translatef(x: f32, y: f32, z: f32);
            UnlockArraysEXT();
            UnmapBuffer(target: u32) -> u8;
            UnmapBufferARB(target: u32) -> u8;
            Vertex2d(x: f64, y: f64);
            Vertex2dv(v: *const f64);
            Vertex2f(x: f32, y: f32);
            Vertex2fv(v: *const f32);
            Vertex2i(x: i32, y: i32);
            Vertex2iv(v: *const i32);
            Vertex2s(x: i16, y: i16);
            Vertex2sv(v: *const i16);
            Vertex3d(x: f64, y: f64, z: f64);
            Vertex3dv(v: *const f64);
            Vertex3f(x: f32, y: f32, z: f32);
            Vertex3fv(v: *const f32);
            Vertex3i(x: i32, y: i32, z: i32);
            Vertex3iv(v: *const i32);
            Vertex3s(x: i16, y: i16, z: i16);
            Vertex3sv(v: *const i16);
            Vertex4d(x: f64, y: f64, z: f64, w: f64);
            Vertex4dv(v: *const f64);
            Vertex4f(x: f32, y: f32, z: f32, w: f32);
            Vertex4fv(v: *const f32);
            Vertex4i(x: i32, y: i32, z: i32, w: i32);
            Vertex4iv(v: *const i32);
            Vertex4s(x: i16, y: i16, z: i16, w: i16);
            Vertex4sv(v: *const i16);
            VertexPointer(size: i32, kind: u32, stride: i32, pointer: *const c_void);
            VertexPointerEXT(size: i32, kind: u32, stride: i32, count: i32, pointer: *const c_void);
            Viewport(x: i32, y: i32, width: i32, height: i32);
            WindowPos2d(x: f64, y: f64);
            WindowPos2dARB(x: f64, y: f64);
            WindowPos2dv(v: *const f64);
            WindowPos2dvARB(v: *const f64);
            WindowPos2f(x: f32, y: f32);
            WindowPos2fARB(x: f32, y: f32);
            WindowPos2fv(v: *const f32);
            WindowPos2fvARB(v: *const f32);
            WindowPos2i(x: i32, y: i32);
            WindowPos2iARB(x: i32, y: i32);
            WindowPos2iv(v: *const i32);
            WindowPos2ivARB(v: *const i32);
            WindowPos2s(x: i16, y: i16);
            WindowPos2sARB(x: i16, y: i16);
            WindowPos2sv(v: *const i16);
            WindowPos2svARB(v: *const i16);
            WindowPos3d(x: f64, y: f64, z: f64);
            WindowPos3dARB(x: f64, y: f64, z: f64);
            WindowPos3dv(v: *const f64);
            WindowPos3dvARB(v: *const f64);
            WindowPos3f(x: f32, y: f32, z: f32);
            WindowPos3fARB(x: f32, y: f32, z: f32);
            WindowPos3fv(v: *const f32);
            WindowPos3fvARB(v: *const f32);
            WindowPos3i(x: i32, y: i32, z: i32);
            WindowPos3iARB(x: i32, y: i32, z: i32);
            WindowPos3iv(v: *const i32);
            WindowPos3ivARB(v: *const i32);
            WindowPos3s(x: i16, y: i16, z: i16);
            WindowPos3sARB(x: i16, y: i16, z: i16);
            WindowPos3sv(v: *const i16);
            WindowPos3svARB(v: *const i16);
        }
    };
}

/// Each extension command that is an alias, with its core name.
pub const ALIASES: &[(&str, &str)] = &[
    ("ActiveTextureARB", "ActiveTexture"),
    ("ArrayElementEXT", "ArrayElement"),
    ("BeginQueryARB", "BeginQuery"),
    ("BindBufferARB", "BindBuffer"),
    ("BindTextureEXT", "BindTexture"),
    ("BlendColorEXT", "BlendColor"),
    ("BlendEquationEXT", "BlendEquation"),
    ("BlendEquationSeparateEXT", "BlendEquationSeparate"),
    ("BlendFuncSeparateEXT", "BlendFuncSeparate"),
    ("BlitFramebufferEXT", "BlitFramebuffer"),
    ("BufferDataARB", "BufferData"),
    ("BufferSubDataARB", "BufferSubData"),
    ("CheckFramebufferStatusEXT", "CheckFramebufferStatus"),
    ("ClientActiveTextureARB", "ClientActiveTexture"),
    ("CompressedTexImage1DARB", "CompressedTexImage1D"),
    ("CompressedTexImage2DARB", "CompressedTexImage2D"),
    ("CompressedTexImage3DARB", "CompressedTexImage3D"),
    ("CompressedTexSubImage1DARB", "CompressedTexSubImage1D"),
    ("CompressedTexSubImage2DARB", "CompressedTexSubImage2D"),
    ("CompressedTexSubImage3DARB", "CompressedTexSubImage3D"),
    ("DeleteBuffersARB", "DeleteBuffers"),
    ("DeleteFramebuffersEXT", "DeleteFramebuffers"),
    ("DeleteQueriesARB", "DeleteQueries"),
    ("DeleteRenderbuffersEXT", "DeleteRenderbuffers"),
    ("DrawArraysEXT", "DrawArrays"),
    ("DrawRangeElementsEXT", "DrawRangeElements"),
    ("EndQueryARB", "EndQuery"),
    ("FogCoordPointerEXT", "FogCoordPointer"),
    ("FogCoorddEXT", "FogCoordd"),
    ("FogCoorddvEXT", "FogCoorddv"),
    ("FogCoordfEXT", "FogCoordf"),
    ("FogCoordfvEXT", "FogCoordfv"),
    ("FramebufferRenderbufferEXT", "FramebufferRenderbuffer"),
    ("FramebufferTexture1DEXT", "FramebufferTexture1D"),
    ("FramebufferTexture2DEXT", "FramebufferTexture2D"),
    ("FramebufferTexture3DEXT", "FramebufferTexture3D"),
    ("GenBuffersARB", "GenBuffers"),
    ("GenFramebuffersEXT", "GenFramebuffers"),
    ("GenQueriesARB", "GenQueries"),
    ("GenRenderbuffersEXT", "GenRenderbuffers"),
    ("GenerateMipmapEXT", "GenerateMipmap"),
    ("GetBufferParameterivARB", "GetBufferParameteriv"),
    ("GetBufferPointervARB", "GetBufferPointerv"),
    ("GetBufferSubDataARB", "GetBufferSubData"),
    ("GetCompressedTexImageARB", "GetCompressedTexImage"),
    ("GetFramebufferAttachmentParameterivEXT", "GetFramebufferAttachmentParameteriv"),
    ("GetPointervEXT", "GetPointerv"),
    ("GetQueryObjectivARB", "GetQueryObjectiv"),
    ("GetQueryObjectuivARB", "GetQueryObjectuiv"),
    ("GetQueryivARB", "GetQueryiv"),
    ("GetRenderbufferParameterivEXT", "GetRenderbufferParameteriv"),
    ("IsBufferARB", "IsBuffer"),
    ("IsFramebufferEXT", "IsFramebuffer"),
    ("IsQueryARB", "IsQuery"),
    ("IsRenderbufferEXT", "IsRenderbuffer"),
    ("LoadTransposeMatrixdARB", "LoadTransposeMatrixd"),
    ("LoadTransposeMatrixfARB", "LoadTransposeMatrixf"),
    ("MapBufferARB", "MapBuffer"),
    ("MultTransposeMatrixdARB", "MultTransposeMatrixd"),
    ("MultTransposeMatrixfARB", "MultTransposeMatrixf"),
    ("MultiDrawArraysEXT", "MultiDrawArrays"),
    ("MultiDrawElementsEXT", "MultiDrawElements"),
    ("MultiTexCoord1dARB", "MultiTexCoord1d"),
    ("MultiTexCoord1dvARB", "MultiTexCoord1dv"),
    ("MultiTexCoord1fARB", "MultiTexCoord1f"),
    ("MultiTexCoord1fvARB", "MultiTexCoord1fv"),
    ("MultiTexCoord1iARB", "MultiTexCoord1i"),
    ("MultiTexCoord1ivARB", "MultiTexCoord1iv"),
    ("MultiTexCoord1sARB", "MultiTexCoord1s"),
    ("MultiTexCoord1svARB", "MultiTexCoord1sv"),
    ("MultiTexCoord2dARB", "MultiTexCoord2d"),
    ("MultiTexCoord2dvARB", "MultiTexCoord2dv"),
    ("MultiTexCoord2fARB", "MultiTexCoord2f"),
    ("MultiTexCoord2fvARB", "MultiTexCoord2fv"),
    ("MultiTexCoord2iARB", "MultiTexCoord2i"),
    ("MultiTexCoord2ivARB", "MultiTexCoord2iv"),
    ("MultiTexCoord2sARB", "MultiTexCoord2s"),
    ("MultiTexCoord2svARB", "MultiTexCoord2sv"),
    ("MultiTexCoord3dARB", "MultiTexCoord3d"),
    ("MultiTexCoord3dvARB", "MultiTexCoord3dv"),
    ("MultiTexCoord3fARB", "MultiTexCoord3f"),
    ("MultiTexCoord3fvARB", "MultiTexCoord3fv"),
    ("MultiTexCoord3iARB", "MultiTexCoord3i"),
    ("MultiTexCoord3ivARB", "MultiTexCoord3iv"),
    ("MultiTexCoord3sARB", "MultiTexCoord3s"),
    ("MultiTexCoord3svARB", "MultiTexCoord3sv"),
    ("MultiTexCoord4dARB", "MultiTexCoord4d"),
    ("MultiTexCoord4dvARB", "MultiTexCoord4dv"),
    ("MultiTexCoord4fARB", "MultiTexCoord4f"),
    ("MultiTexCoord4fvARB", "MultiTexCoord4fv"),
    ("MultiTexCoord4iARB", "MultiTexCoord4i"),
    ("MultiTexCoord4ivARB", "MultiTexCoord4iv"),
    ("MultiTexCoord4sARB", "MultiTexCoord4s"),
    ("MultiTexCoord4svARB", "MultiTexCoord4sv"),
    ("PointParameterfARB", "PointParameterf"),
    ("PointParameterfvARB", "PointParameterfv"),
    ("PrioritizeTexturesEXT", "PrioritizeTextures"),
    ("RenderbufferStorageEXT", "RenderbufferStorage"),
    ("RenderbufferStorageMultisampleEXT", "RenderbufferStorageMultisample"),
    ("SampleCoverageARB", "SampleCoverage"),
    ("SecondaryColor3bEXT", "SecondaryColor3b"),
    ("SecondaryColor3bvEXT", "SecondaryColor3bv"),
    ("SecondaryColor3dEXT", "SecondaryColor3d"),
    ("SecondaryColor3dvEXT", "SecondaryColor3dv"),
    ("SecondaryColor3fEXT", "SecondaryColor3f"),
    ("SecondaryColor3fvEXT", "SecondaryColor3fv"),
    ("SecondaryColor3iEXT", "SecondaryColor3i"),
    ("SecondaryColor3ivEXT", "SecondaryColor3iv"),
    ("SecondaryColor3sEXT", "SecondaryColor3s"),
    ("SecondaryColor3svEXT", "SecondaryColor3sv"),
    ("SecondaryColor3ubEXT", "SecondaryColor3ub"),
    ("SecondaryColor3ubvEXT", "SecondaryColor3ubv"),
    ("SecondaryColor3uiEXT", "SecondaryColor3ui"),
    ("SecondaryColor3uivEXT", "SecondaryColor3uiv"),
    ("SecondaryColor3usEXT", "SecondaryColor3us"),
    ("SecondaryColor3usvEXT", "SecondaryColor3usv"),
    ("SecondaryColorPointerEXT", "SecondaryColorPointer"),
    ("TexImage3DEXT", "TexImage3D"),
    ("TexSubImage3DEXT", "TexSubImage3D"),
    ("UnmapBufferARB", "UnmapBuffer"),
    ("WindowPos2dARB", "WindowPos2d"),
    ("WindowPos2dvARB", "WindowPos2dv"),
    ("WindowPos2fARB", "WindowPos2f"),
    ("WindowPos2fvARB", "WindowPos2fv"),
    ("WindowPos2iARB", "WindowPos2i"),
    ("WindowPos2ivARB", "WindowPos2iv"),
    ("WindowPos2sARB", "WindowPos2s"),
    ("WindowPos2svARB", "WindowPos2sv"),
    ("WindowPos3dARB", "WindowPos3d"),
    ("WindowPos3dvARB", "WindowPos3dv"),
    ("WindowPos3fARB", "WindowPos3f"),
    ("WindowPos3fvARB", "WindowPos3fv"),
    ("WindowPos3iARB", "WindowPos3i"),
    ("WindowPos3ivARB", "WindowPos3iv"),
    ("WindowPos3sARB", "WindowPos3s"),
    ("WindowPos3svARB", "WindowPos3sv"),
];
