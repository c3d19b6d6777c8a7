#include <istream>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/engine/served_ai.hpp>

namespace taikai {

std::optional<std::string> next_input_line(std::istream& in) {
    constexpr std::size_t longest_line = std::size_t{1} << 20;
    constexpr std::string_view byte_order_mark = "\ufeff";
    std::streambuf& source = *in.rdbuf();
    std::string line;
    for (int c = source.sbumpc(); c != '\n'; c = source.sbumpc()) {
        if (c == std::streambuf::traits_type::eof()) {
            if (line.empty()) return std::nullopt;
            break;
        }
        if (line.size() == longest_line) throw InputError("standard input", "a line is longer than 1 MiB");
        line += static_cast<char>(c);
    }
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    return std::string(trimmed(line));
}

}  // namespace taikai
