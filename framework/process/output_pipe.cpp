#include <array>

#include <unistd.h>

#include <taikai/process/output_capture.hpp>
#include <taikai/process/output_pipe.hpp>

namespace taikai {

bool OutputPipe::read_some() {
    std::array<char, 1 << 16> block;
    const ssize_t count = read(source.get(), block.data(), block.size());
    if (count > 0) add({block.data(), static_cast<std::size_t>(count)});
    return count != 0;
}

void OutputPipe::add(std::string_view output) {
    constexpr std::size_t tail_size = 4000;  // a sanitizer prints half as much after its summary
    tail += output;
    if (tail.size() > tail_size) tail.erase(0, tail.size() - tail_size);
    OutputCapture::offer(output);
    pass_on(output);
}

}  // namespace taikai
