// What a job prints: its end is kept for error messages, and all of it goes to a file of bounded size.
#pragma once

#include <filesystem>

#include <taikai/process/channel.hpp>
#include <taikai/process/ending.hpp>

namespace taikai {

class OutputLog {
public:
    // `file` may be empty, for none.
    OutputLog(Descriptor source, std::filesystem::path file) : source_(std::move(source)), file_(std::move(file)) {}

    int source() const { return source_.get(); }
    const OutputTail& tail() const { return tail_; }
    // False at the end of the output.
    bool read_some();

private:
    void append(std::string_view output);

    Descriptor source_;
    std::filesystem::path file_;
    OutputTail tail_;
};

}  // namespace taikai
