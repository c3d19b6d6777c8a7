#include <array>

#include <fcntl.h>
#include <unistd.h>

#include <taikai/process/output_log.hpp>

namespace taikai {

bool OutputLog::read_some() {
    std::array<char, 1 << 16> block;
    const ssize_t count = read(source(), block.data(), block.size());
    if (count <= 0) return false;
    const std::string_view output(block.data(), static_cast<std::size_t>(count));
    tail_.add(output);
    if (!file_.empty()) append(output);
    return true;
}

void OutputLog::append(std::string_view output) {
    constexpr off_t largest_log = 4 << 20;
    Channel log(Descriptor(), Descriptor(open(file_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)));
    const off_t room = largest_log - lseek(log.output(), 0, SEEK_END);
    if (room > 0) log.write(output.substr(0, static_cast<std::size_t>(room)));
    if (std::ssize(output) < room) return;
    if (room > 0) log.write("\n[The log is full. Later output is dropped.]\n");
    file_.clear();
}

}  // namespace taikai
