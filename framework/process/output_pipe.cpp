#include <array>

#include <fcntl.h>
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

bool append_to_log(const std::filesystem::path& file, std::string_view output, std::size_t largest) {
    Channel log(Descriptor(), Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)));
    const off_t room = static_cast<off_t>(largest) - lseek(log.output(), 0, SEEK_END);
    if (room <= 0) return false;
    log.write(output.substr(0, static_cast<std::size_t>(room)));
    if (std::ssize(output) >= room) log.write("\n[The log is full. Later output is dropped.]\n");
    return std::ssize(output) < room;
}

}  // namespace taikai
