// Text as people save it, and how to talk about it in an error.
#pragma once

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace taikai {

// Valid UTF-8 with \n line ends, from UTF-8, UTF-16 or UTF-32, with or without a BOM, with any line ends.
// Throws InputError with `name`:line:column for other encodings and for control characters.
std::string decode_text(std::string bytes, const std::string& name);

// Of a file or a pipe. Throws InputError if it cannot be read or has more than `most_bytes`.
std::string read_file_bytes(const std::filesystem::path& file, std::size_t most_bytes);
// The same, decoded.
std::string read_text_file(const std::filesystem::path& file, std::size_t most_bytes);

// `name`:line:column of a byte of decoded text. Both count from 1, and columns count characters.
std::string place_in(std::string_view text, std::size_t offset, const std::string& name);

// The user's text for a message: quoted, printable and short.
std::string in_quotes(std::string_view text);

// Text with each character that passes for an ASCII one replaced by that, and without those that cannot be seen.
class PlainText {
public:
    explicit PlainText(std::string_view source);
    std::size_t offset_in_source(std::size_t offset) const { return sources_[std::min(offset, text.size())]; }

    std::string text;

private:
    std::vector<std::size_t> sources_;  // for each byte, and for the end
};

// The first character that passes for an ASCII one or cannot be seen, such as a full-width space.
struct Lookalike {
    std::size_t offset = std::string_view::npos;
    std::string name;
    explicit operator bool() const { return offset != std::string_view::npos; }
};
Lookalike find_lookalike(std::string_view text);
// " (it holds a full-width space)", or "".
std::string lookalike_note(std::string_view text);

// "unknown `kind` 'wrong'", with the nearest valid name.
std::string unknown_name(std::string_view kind, std::string_view wrong, const std::vector<std::string>& valid);

}  // namespace taikai
