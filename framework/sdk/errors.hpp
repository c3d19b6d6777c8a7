#pragma once

#include <cstdio>
#include <exception>

#include <taikai/abi/turn.h>

namespace taikai::detail {

// Call inside a catch block.
[[gnu::cold]] inline void write_current_error(char* error) noexcept {
    try {
        throw;
    } catch (const std::exception& thrown) {
        std::snprintf(error, TAIKAI_ERROR_SIZE, "%s", thrown.what());
    } catch (...) {
        std::snprintf(error, TAIKAI_ERROR_SIZE, "it threw something that is not a std::exception");
    }
}

}  // namespace taikai::detail
