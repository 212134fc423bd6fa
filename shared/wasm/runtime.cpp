// In WebAssembly a broken invariant traps. The C++ library would print first, which takes stdio and a
// system interface that the client has no other use for.
#ifdef __wasm__

#include <cstdlib>

extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { std::abort(); }
extern "C" [[noreturn]] void __abort_message(const char* /*format*/, ...) { std::abort(); }

_LIBCPP_BEGIN_NAMESPACE_STD
[[noreturn]] void __libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }
_LIBCPP_END_NAMESPACE_STD

#endif
