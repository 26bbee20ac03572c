//! The names that each language reserves.
//!
//! Each word ends in white space. `word*` is that word, alone or followed by a digit or a capital
//! and anything else: `vec*` covers `vec3`, and `texture*` covers `textureLod`.

/// The keywords and reserved words of GLSL 4.60 and GLSL ES 3.20 (section 3.6), and then their
/// built-in functions (chapter 8), which an input of the same name would hide.
pub const GLSL: &str = "\
active asm atomic_uint attribute bool break buffer bvec* case cast centroid class coherent common
const continue default demote discard dmat* do double* dvec* else enum extern external false filter
fixed flat float* for fvec* goto half highp hvec* if iimage* image* in inline inout input int*
interface invariant isampler* isubpassInput* itexture* ivec* layout long lowp main mat* mediump
namespace noinline noperspective out output packed partition patch precise precision public readonly
resource restrict return row_major sample sampler* shared short sizeof smooth static struct
subpassInput* subroutine superp switch template texture* this true typedef uimage* uint* uniform
union unsigned usampler* using usubpassInput* utexture* uvec* varying vec* void volatile while
writeonly
abs acos acosh all* any* asin asinh atan atanh atomic* barrier bitCount bitfield* ceil clamp cos
cosh cross dFdx* dFdy* degrees determinant distance dot EmitStreamVertex EmitVertex EndPrimitive
EndStreamPrimitive equal exp exp2 faceforward findLSB findMSB floor fma fract frexp ftransform
fwidth* greaterThan* groupMemoryBarrier imulExtended interpolateAt* inverse inversesqrt isinf isnan
ldexp length lessThan* log log2 matrixCompMult max memoryBarrier* min mix mod modf noise1 noise2
noise3 noise4 normalize not notEqual outerProduct pack* pow radians reflect refract round roundEven
shadow1D* shadow2D* sign sin sinh smoothstep sqrt step subpassLoad tan tanh texelFetch* transpose
trunc uaddCarry umulExtended unpack* usubBorrow
";

/// The keywords and reserved words of WGSL, and the types that the struct itself names.
pub const WGSL: &str = "\
alias break case const const_assert continue continuing default diagnostic discard else enable false
fn for if let loop override requires return struct switch true var while
NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become cast
catch class co_await co_return co_yield coherent column_major common compile compile_fragment
concept const_cast consteval constexpr constinit crate debugger decltype delete demote
demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough filter
final finally friend from fxgroup get goto groupshared highp impl implements import inline
instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable
namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null
nullptr of operator package packoffset partition pass patch pixelfragment precise precision premerge
priv protected pub public readonly ref regardless register reinterpret_cast require resource
restrict self set shared sizeof smooth snorm static static_assert static_cast std subroutine super
target template this thread_local throw trait try type typedef typeid typename typeof union unless
unorm unsafe unsized use using varying virtual volatile wgsl where with writeonly yield
f32 i32 u32 vec2 vec3 vec4
";

/// The keywords of C23 and C++23, the types and macros of the included headers, and the lower-case
/// macros that compilers and common headers define.
pub const C: &str = "\
alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t
char8_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
constinit continue decltype default delete do double dynamic_cast else enum explicit export extern
false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
operator or or_eq private protected public register reinterpret_cast requires restrict return short
signed sizeof static static_assert static_cast struct switch template this thread_local throw true
try typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile wchar_t
while xor xor_eq
NULL int8_t int16_t int32_t int64_t intmax_t intptr_t max_align_t nullptr_t ptrdiff_t size_t uint8_t
uint16_t uint32_t uint64_t uintmax_t uintptr_t
complex errno far i386 imaginary linux near noreturn stderr stdin stdout unix
";
