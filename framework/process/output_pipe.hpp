// What a child prints. Its end is kept for error messages, and all of it is passed on.
#pragma once

#include <taikai/process/channel.hpp>
#include <taikai/process/ending.hpp>

namespace taikai {

struct OutputPipe {
    Descriptor source;
    std::function<void(std::string_view)> pass_on;
    std::string tail{};

    // False at the end of the output.
    bool read_some();
    // As if it had been read.
    void add(std::string_view output);
};

}  // namespace taikai
