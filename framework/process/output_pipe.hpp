// What a child prints. Its end is kept for error messages, and all of it is passed on.
#pragma once

#include <filesystem>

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

// Returns whether the log has room for more.
bool append_to_log(const std::filesystem::path& file, std::string_view output, std::size_t largest);

}  // namespace taikai
