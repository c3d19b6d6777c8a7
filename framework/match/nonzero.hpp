// Whether any of a few dozen bytes is set, in a handful of instructions.
#pragma once

#include <cstddef>

#include <taikai/games/cpu.hpp>

#ifdef TAIKAI_X86_64
#include <immintrin.h>
#endif

namespace taikai {

#ifdef TAIKAI_X86_64
// Three vectors, of which the last may overlap.
template <std::size_t Size>
[[TAIKAI_AVX2]] bool has_nonzero_vector(const char* bytes) {
    static_assert(Size > 64 && Size <= 96);
    const __m256i any = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes)) |
                        _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + 32)) |
                        _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + Size - 32));
    return _mm256_testz_si256(any, any) == 0;
}
#endif

template <std::size_t Size>
bool has_nonzero_byte(const char* bytes) {
#ifdef TAIKAI_X86_64
    if (cpu::has_avx2) [[likely]]
        return has_nonzero_vector<Size>(bytes);
#endif
    char any = 0;
    for (std::size_t i = 0; i < Size; ++i) any = static_cast<char>(any | bytes[i]);
    return any != 0;
}

}  // namespace taikai
